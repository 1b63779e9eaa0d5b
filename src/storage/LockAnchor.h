#pragma once

#include <QFile>

#include <memory>

namespace lorewright {

/// Keeps other programs aware that this one has a library open.
///
/// SQLite shows that with POSIX locks, which a process loses as soon as any of its code closes the file, as a
/// file dialog does after a look at its type. The next program to leave would then think itself the last,
/// and delete the write-ahead log under this one. So the same locks are held once more, in the kind that
/// belongs to one open file. Where the system lacks that kind, this does nothing.
class LockAnchor
{
public:
    /// For a database in WAL mode that has been read. The connections to one file share an anchor, since
    /// closing a second would itself drop their locks. Let go of it before the connection closes.
    static std::shared_ptr<LockAnchor> of(const QString &path);

    /// Whether any program holds these locks. This can tell when SQLite cannot, because the file is damaged.
    static bool isHeld(const QString &path);

    explicit LockAnchor(const QString &path);

private:
    QFile m_database;
    QFile m_walIndex;
};

} // namespace lorewright
