#pragma once

#include "core/Progress.h"

#include <QCoreApplication>
#include <QDateTime>

#include <optional>

namespace lorewright {

/// A whole library as it was at one time.
struct Backup {
    enum class Kind {
        Daily,
        Upgrade,  ///< From before a newer Lorewright changed the format.
        Replaced, ///< What a restore took the place of.
        Manual,
    };

    QString path;
    Kind kind = Kind::Manual;
    QDateTime time;
    qint64 bytes = 0;

    /// As in file names and JSON.
    QLatin1StringView kindId() const;
    QString kindLabel() const;
};

/// The backups of one library, in a folder beside it. The library need not be open, or even readable.
class Backups
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::Backups)

public:
    /// The other kinds stay until the user deletes them.
    static constexpr qsizetype dailyKept = 7;
    static constexpr qsizetype upgradesKept = 3;

    explicit Backups(const QString &libraryPath);

    QString folder() const;
    /// The newest first.
    QList<Backup> list() const;

    /// The oldest of its kind go only once it is whole. A daily one that fails the check stays, but is an
    /// error.
    Result<Backup> take(Backup::Kind kind, const QDateTime &now = QDateTime::currentDateTime(),
                        const Progress &progress = {}) const;
    /// Unless that day has one, or nothing has changed since the last.
    Result<std::optional<Backup>> takeDaily(const QDateTime &now = QDateTime::currentDateTime(),
                                            const Progress &progress = {}) const;
    Result<> remove(const Backup &backup) const;

    /// Puts a copy of any library file in this one's place, after checking it. What was there, even if it is
    /// damaged, becomes a backup. Its linked books get review switched on, or their files would undo the
    /// restore. Fails with ErrorKind::Busy while any connection to the library is open.
    Result<> restore(const QString &source) const;

private:
    Result<Backup> prepare(Backup::Kind kind, const QDateTime &now) const;
    void rotate(const Backup &newest) const;
    Result<> setAside() const;

    QString m_library;
};

} // namespace lorewright
