#pragma once

#include "core/JsonFwd.h"
#include "core/Result.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace lorewright {

/// Cuts a text into the words within which a tokenizer joins bytes.
class PreTokenizer
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::PreTokenizer)

public:
    static Result<PreTokenizer> read(const Json &description);
    /// For a part of a `tokenizer.json`, by its name there.
    static Error unsupported(const QString &part);

    QStringList split(const QString &text) const;

private:
    struct Step {
        std::optional<QRegularExpression>
            pattern; ///< Its matches become words, and so does what is between them.
        bool addsSpace = false;

        void split(QString text, QStringList &words) const;
    };

    Result<> add(const Json &description);
    Result<> addPattern(QString pattern, bool addsSpace = false);

    QList<Step> m_steps;
    bool m_isByteLevel = false;
};

} // namespace lorewright
