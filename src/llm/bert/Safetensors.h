#pragma once

#include "core/Result.h"

#include <QCoreApplication>
#include <QFile>
#include <QHash>

#include <deque>
#include <memory>
#include <vector>

namespace lorewright {

/// The tensors of a .safetensors file. The file is mapped, not read, so opening costs little and threads
/// share its pages.
class Safetensors
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::Safetensors)

public:
    static Result<std::unique_ptr<Safetensors>> open(const QString &path);

    bool contains(const QString &name) const { return m_tensors.contains(name); }
    /// Row by row. It lasts as long as this object. Another shape or type is an error.
    Result<const float *> floats(const QString &name, const QList<qint64> &shape);

private:
    struct Tensor {
        QString type;
        QList<qint64> shape;
        QByteArrayView bytes;
    };

    QFile m_file;
    QHash<QString, Tensor> m_tensors;
    std::deque<std::vector<float>> m_converted;
};

} // namespace lorewright
