#pragma once

#include "core/Result.h"

#include <QCoreApplication>
#include <QMap>
#include <QStringList>

#include <memory>

struct zip;

namespace lorewright {

/// A ZIP archive in memory. Nothing is ever extracted to disk.
class ZipArchive
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ZipArchive)

public:
    /// The archive may follow other data. It is refused if it says that it unpacks past limits::fileBytes.
    static Result<ZipArchive> open(const QByteArray &bytes);

    /// What stands before the archive.
    QByteArray prefix() const { return m_bytes.first(m_start); }
    const QStringList &names() const { return m_names; }
    Result<QByteArray> read(const QString &name) const;

    /// The archive without its prefix, with members added or replaced, and others removed. The rest are
    /// copied as they are, without being unpacked.
    Result<QByteArray> rewritten(const QMap<QString, QByteArray> &members,
                                 const QStringList &removed = {}) const;

    /// An empty one.
    ZipArchive() = default;

private:
    QByteArray m_bytes;
    qsizetype m_start = 0;
    std::shared_ptr<zip> m_zip;
    QStringList m_names;
};

} // namespace lorewright
