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

struct Range {
    qint64 start = 0;
    qint64 length = 0;
};

// These are part of SQLite's file formats: a reader's lock, and the byte that says that the index is in use.
constexpr Range readersRange = {(qint64(1) << 30) + 2, 510};
constexpr Range indexRange = {128, 1};

enum class Wish { Share, FindHolder };

/// Says whether another holds the range, if that is what is asked.
bool lock([[maybe_unused]] QFile &file, [[maybe_unused]] Range range, [[maybe_unused]] Wish wish)
{
#ifdef Q_OS_LINUX
    struct flock request = {};
    request.l_type = wish == Wish::Share ? F_RDLCK : F_WRLCK;
    request.l_whence = SEEK_SET;
    request.l_start = range.start;
    request.l_len = range.length;
    // If this fails, SQLite's own locks still hold as they would have.
    return file.open(QIODevice::ReadOnly)
           && fcntl(file.handle(), wish == Wish::Share ? F_OFD_SETLK : F_OFD_GETLK, &request) == 0
           && request.l_type != F_UNLCK;
#else
    return false;
#endif
}

} // namespace

bool LockAnchor::isHeld(const QString &path)
{
    QFile database(path);
    QFile walIndex(path + u"-shm"_s);
    return lock(database, readersRange, Wish::FindHolder) || lock(walIndex, indexRange, Wish::FindHolder);
}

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
    lock(m_database, readersRange, Wish::Share);
    lock(m_walIndex, indexRange, Wish::Share);
}

} // namespace lorewright
