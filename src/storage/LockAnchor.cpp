#include "storage/LockAnchor.h"

#include "core/Literals.h"

#include <QFileInfo>
#include <QHash>
#include <QMutex>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#endif

namespace lorewright {

namespace {

void lockShared([[maybe_unused]] QFile &file, [[maybe_unused]] qint64 start, [[maybe_unused]] qint64 length)
{
#ifdef Q_OS_LINUX
    struct flock range = {};
    range.l_type = F_RDLCK;
    range.l_whence = SEEK_SET;
    range.l_start = start;
    range.l_len = length;
    // If this fails, SQLite's own locks still hold as they would have.
    if (file.open(QIODevice::ReadOnly))
        fcntl(file.handle(), F_OFD_SETLK, &range);
#endif
}

} // namespace

std::shared_ptr<LockAnchor> LockAnchor::of(const QString &path)
{
    // These locks are a matter of the whole process, and so must their record be.
    static QMutex mutex;
    static QHash<QString, std::weak_ptr<LockAnchor>> anchors;
    const QString file = QFileInfo(path).canonicalFilePath();
    const QMutexLocker locker(&mutex);
    std::shared_ptr<LockAnchor> anchor = anchors.value(file).lock();
    if (!anchor)
        anchors[file] = anchor = std::make_shared<LockAnchor>(file);
    return anchor;
}

LockAnchor::LockAnchor(const QString &path)
    : m_database(path)
    , m_walIndex(path + u"-shm"_s)
{
    // The ranges are part of SQLite's file formats: a reader's lock, and the byte that says that the index is
    // in use.
    constexpr qint64 lockBytePage = qint64(1) << 30;
    lockShared(m_database, lockBytePage + 2, 510);
    lockShared(m_walIndex, 128, 1);
}

} // namespace lorewright
