#include "services/Linking.h"

#include "core/Files.h"
#include "core/Unicode.h"
#include "formats/BookFiles.h"
#include "formats/LinkedFile.h"
#include "formats/OwnFields.h"
#include "services/BookEditing.h"

#include <QDir>
#include <QLockFile>
#include <QUuid>

namespace lorewright {

namespace {

using namespace std::chrono_literals;
using State = LinkStatus::State;

/// A uuid that is derived, not drawn, still finds its entry in the file if a sync died after writing that.
/// The time is part of it because a copy of a library hands out the same ids.
QString uuidFor(const Link &link, EntryId entry, qint64 createdAt)
{
    return QUuid::createUuidV5(QUuid(link.salt), u"%1 %2"_s.arg(entry.value()).arg(createdAt))
        .toString(QUuid::WithoutBraces);
}

Result<SharedBook> loadShared(const Library &library, const Link &link, const SharedBook &common)
{
    LW_TRY(Book book, library.loadBook(link.book));
    LW_TRY(const auto createdAt, library.entries().creationTimes(link.book));
    QSet<QString> taken = {QString()};
    for (const SharedEntry &entry : common.entries)
        taken.insert(entry.uuid);
    own_fields::removeNotes(book.entries);
    SharedBook shared = {std::move(book.info)};
    for (Entry &entry : book.entries) {
        SharedEntry &added = shared.entries.emplace_back(linked_file::share(std::move(entry)));
        if (taken.contains(added.uuid))
            added.uuid = uuidFor(link, added.entry.id, createdAt.value(added.entry.id));
        taken.insert(added.uuid);
    }
    return shared;
}

Result<> moveAsideIfUnreadable(const QString &path)
{
    const auto bytes = readFile(path);
    if (!bytes || linked_file::read(*bytes))
        return {};
    QString aside = path + u".damaged"_s;
    for (int number = 2; QFileInfo::exists(aside); ++number)
        aside = u"%1.damaged-%2"_s.arg(path, QString::number(number));
    if (QFile file(path); !file.rename(aside))
        return failure(ErrorKind::System,
                       Linking::tr("The damaged file cannot be moved aside: %1.").arg(file.errorString()));
    return {};
}

Error changedMeanwhile()
{
    return {ErrorKind::Conflict, Linking::tr("It kept changing while it was being merged.")};
}

Result<> checkUnedited(const Library &library, const Entry &seen, const EntryPatch &aboutToChange)
{
    LW_TRY(const auto now, library.entries().find(seen.id));
    if (!now || EntryPatch::between(seen, now->entry).overlaps(aboutToChange))
        return failure(changedMeanwhile());
    return {};
}

Result<> applyToEntries(const Library &library, Change &change, const MergePlan &plan)
{
    for (const auto &[before, after] : plan.updated) {
        const EntryPatch patch = EntryPatch::between(before, after);
        LW_CHECK(checkUnedited(library, before, patch));
        LW_CHECK(change.updateEntries({{before.id, patch}}));
        if (after.kept != before.kept)
            LW_CHECK(change.updateKept(before.id, after.kept));
    }
    for (const Entry &entry : plan.removed) {
        LW_CHECK(checkUnedited(library, entry, EntryPatch::between({}, Entry::withDefaults())));
        LW_CHECK(change.deleteEntry(entry.id));
    }
    return {};
}

void giveIds(SharedBook &book, const QList<EntryId> &ids)
{
    auto next = ids.begin();
    for (SharedEntry &shared : book.entries) {
        if (!shared.entry.id.isValid())
            shared.entry.id = *next++;
    }
}

bool sameState(const SharedBook &a, const SharedBook &b)
{
    QHash<EntryId, const SharedEntry *> others;
    for (const SharedEntry &shared : b.entries)
        others.insert(shared.entry.id, &shared);
    return a.info == b.info && a.entries.size() == b.entries.size()
           && std::ranges::all_of(a.entries, [&](const SharedEntry &shared) {
                  const SharedEntry *other = others.value(shared.entry.id);
                  return other && *other == shared;
              });
}

} // namespace

QString comparablePath(const QString &path)
{
    const QFileInfo file(path);
    if (file.exists())
        return file.canonicalFilePath();
    return file.dir().exists() ? QDir(file.dir().canonicalPath()).filePath(file.fileName())
                               : file.absoluteFilePath();
}

QString LinkStatus::trouble() const
{
    const QString file = QFileInfo(link.path).fileName();
    if (state == State::Missing)
        return Linking::tr("%1 is missing. The book is unchanged.").arg(QDir::toNativeSeparators(link.path));
    if (error)
        return isUnreadable() ? Linking::tr("%1 The book is unchanged.").arg(error->message) : error->message;

    QStringList parts;
    if (const int conflicts = count(Difference::Kind::Conflict); conflicts > 0)
        parts += Linking::tr("%Ln thing(s) changed both here and in %1.", nullptr, conflicts).arg(file);
    if (const int incoming = count(Difference::Kind::Incoming); incoming > 0)
        parts += Linking::tr("%Ln change(s) from %1 to review.", nullptr, incoming).arg(file);
    if (const int reverts = count(Difference::Kind::Revert); reverts > 0)
        parts += Linking::tr("%1 was saved without %Ln change(s) of yours, probably from an old copy.",
                             nullptr, reverts)
                     .arg(file);
    const auto goneFrom = [this](std::optional<QString> Difference::*side) {
        return int(std::ranges::count_if(open, [side](const Difference &each) {
            return each.kind == Difference::Kind::Wipe && !(each.*side);
        }));
    };
    if (const int gone = goneFrom(&Difference::inFile); gone > 0)
        parts += Linking::tr("%1 has lost %Ln entries, which the book keeps until you decide.", nullptr, gone)
                     .arg(file);
    if (const int gone = goneFrom(&Difference::inLibrary); gone > 0)
        parts += Linking::tr("The book has lost %Ln entries, which %1 keeps until you decide.", nullptr, gone)
                     .arg(file);
    return parts.join(u' ');
}

QString LinkStatus::summary() const
{
    const QString file = QFileInfo(link.path).fileName();
    QStringList parts;
    if (taken > 0)
        parts += Linking::tr("Took %Ln change(s) from %1.", nullptr, taken).arg(file);
    if (written > 0)
        parts += Linking::tr("Wrote %Ln change(s) to %1.", nullptr, written).arg(file);
    if (state != State::InStep)
        parts += trouble();
    return parts.isEmpty() ? Linking::tr("In step with %1.").arg(file) : parts.join(u' ');
}

Result<> Linking::checkUnlinked(const QString &path, BookId but) const
{
    if (path.isEmpty() || QFileInfo(path).isDir())
        return failure(
            aboutFile(path, {ErrorKind::Input, tr("A book is linked to a file, not to a folder.")}));
    LW_TRY(const QList<Link> links, m_library.links().list());
    for (const Link &other : links) {
        if (other.book != but && comparablePath(other.path) == comparablePath(path)) {
            LW_TRY(const StoredBook book, m_library.books().get(other.book));
            return failure(aboutFile(
                path, {ErrorKind::Conflict, tr("“%1” is already linked to this file.").arg(book.info.name)}));
        }
    }
    if (!QFileInfo::exists(path) && !path.endsWith(u".json", Qt::CaseInsensitive))
        return failure(aboutFile(
            path, {ErrorKind::Input,
                   tr("A linked file is a SillyTavern world file, so its name must end in .json.")}));
    return {};
}

Result<LinkStatus> Linking::link(BookId book, const QString &path, bool reviewsIncoming)
{
    LW_CHECK(m_library.books().get(book));
    LW_CHECK(checkUnlinked(path, book));
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    LW_TRY(const auto before, m_library.links().find(book));
    const bool isNew = !before || before->path != absolute;
    // A bad choice of file must not cost the book its present link.
    if (isNew && QFileInfo::exists(path)) {
        if (const auto readable = readFile(path).and_then(linked_file::read); !readable)
            return failure(aboutFile(path, readable.error()));
    } else if (isNew && !QFileInfo(path).dir().exists()) {
        return failure(aboutFile(path, {ErrorKind::Input, tr("Its folder does not exist.")}));
    }

    LW_CHECK(m_library.change(
        QString(), [&](Change &change) { return change.links().set(book, absolute, reviewsIncoming); }));
    LW_TRY(LinkStatus status, sync(book, {.recreatesFile = isNew && !QFileInfo::exists(path)}));
    // Once the old link is gone or entries have come over, the new one is worth keeping for another try.
    if (!before && status.error && status.taken == 0) {
        LW_CHECK(unlink(book));
        return failure(*status.error);
    }
    return status;
}

Result<LinkStatus> Linking::addLinkedBook(const QString &path, const QString &name, bool reviewsIncoming,
                                          const Progress &progress)
{
    LW_CHECK(checkUnlinked(path, {}));
    const auto file = readFile(path).and_then(linked_file::read);
    if (!file)
        return failure(aboutFile(path, file.error()));
    LW_TRY(ImportedBook imported, readBookFile(path, progress.part(0, 0.3)));
    // SillyTavern, too, knows a book by the name of its file.
    imported.book.info.name = name.isEmpty() ? QFileInfo(path).completeBaseName() : name.trimmed();
    LW_TRY(const BookId book,
           BookEditing(m_library).add(imported.book, tr("Add “%1”"),
                                      name.isEmpty() ? tr("Linked") : QString(), progress.part(0.3, 0.8)));
    return link(book, path, reviewsIncoming);
}

Result<> Linking::unlink(BookId book)
{
    return m_library.change(QString(), [&](Change &change) { return change.links().remove(book); });
}

Result<LinkStatus> Linking::sync(BookId book, const SyncOptions &options)
{
    LW_TRY(const StoredBook stored, m_library.books().get(book));
    LW_TRY(const auto link, m_library.links().find(book));
    if (!link)
        return failure(ErrorKind::NotFound, tr("“%1” is not linked to a file.").arg(stored.info.name));
    LinkStatus status = {*link, stored.info.name};

    // It keeps two Lorewrights from each writing over what the other has just written. Where it cannot be
    // made, the file cannot be written either.
    const QFileInfo file(comparablePath(link->path));
    QLockFile lock(file.dir().filePath(u".%1.lock"_s.arg(file.fileName())));
    lock.setStaleLockTime(2min);
    Result<> outcome;
    if (!lock.tryLock(10s) && lock.error() == QLockFile::LockFailedError) {
        outcome = failure(ErrorKind::Busy, tr("Another Lorewright is still merging it."));
    } else {
        constexpr int attempts = 3;
        for (int attempt = 0; attempt < attempts; ++attempt) {
            outcome = syncOnce(status, options);
            if (outcome || outcome.error().kind != ErrorKind::Conflict)
                break;
        }
    }
    if (!outcome) {
        status.state = State::Failed;
        status.error = aboutFile(link->path, outcome.error());
    }
    return status;
}

Result<> Linking::syncOnce(LinkStatus &status, const SyncOptions &options)
{
    Link &link = status.link;
    LW_TRY(const auto current, m_library.links().find(link.book));
    if (!current || current->path != link.path)
        return failure(ErrorKind::NotFound, tr("The book is no longer linked to it."));
    link = *current;
    if (options.recreatesFile)
        LW_CHECK(moveAsideIfUnreadable(link.path));
    const bool exists = QFileInfo::exists(link.path);
    if (!exists && !options.recreatesFile) {
        status.state = State::Missing;
        return {};
    }

    LW_TRY(const QByteArray bytes, exists ? readFile(link.path) : QByteArray());
    LW_TRY(const std::optional<SharedBook> common, m_library.links().commonState(link));
    const SharedBook stored = common.value_or(SharedBook());
    LW_TRY(const SharedBook mine, loadShared(m_library, link, stored));
    LW_TRY(const SharedBook theirs, exists ? linked_file::read(bytes) : SharedBook{mine.info});
    LW_TRY(const QList<EntryId> undone, m_library.log().undoneFromFile(link.book));

    MergePolicy policy = {link.reviewsIncoming, options.choose, {undone.begin(), undone.end()}};
    if (!exists)
        policy.choose = [](const Difference &) { return Side::Library; };
    MergePlan plan = mergeBooks(common, mine, theirs, policy);
    // A file that is about to be written anew has nothing to give, and if that fails the old state still
    // holds.
    if (exists && (plan.incoming > 0 || !common || !sameState(stored, plan.commonBeforeWriting)))
        LW_CHECK(takeIncoming(status, stored, mine.info, plan));

    if (plan.outgoing > 0 || !exists) {
        LW_CHECK(recordOverruled(link, plan));
        const QByteArray merged = linked_file::write(plan.file);
        // Other programs take no lock, so the window in which one can be overwritten is kept short.
        if (exists ? readFile(link.path) != bytes : QFileInfo::exists(link.path))
            return failure(changedMeanwhile());
        LW_CHECK(replaceFile(link.path, merged));
        LW_CHECK(m_library.change(QString(), [&](Change &change) {
            return change.links().saveCommonState(link, exists ? plan.commonBeforeWriting : stored,
                                                  plan.common);
        }));
        status.written += plan.outgoing;
    }
    status.open = std::move(plan.open);
    status.state = status.open.isEmpty() ? State::InStep : State::Waiting;
    return {};
}

Result<> Linking::takeIncoming(LinkStatus &status, const SharedBook &common, const BookInfo &before,
                               MergePlan &plan)
{
    Link &link = status.link;
    StepLabel label = tr("Take %Ln change(s) from %1", nullptr, plan.incoming)
                          .arg(unicode::excerpt(QFileInfo(link.path).fileName()));
    label.fromFile = true;
    LW_CHECK(m_library.change(label, [&](Change &change) -> Result<> {
        if (plan.info != before) {
            LW_TRY(const StoredBook now, m_library.books().get(link.book));
            if (now.info != before)
                return failure(changedMeanwhile());
            LW_CHECK(change.updateBook(link.book, {.description = plan.info.description,
                                                   .settings = plan.info.settings,
                                                   .extras = plan.info.extras}));
        }
        LW_CHECK(applyToEntries(m_library, change, plan));
        LW_TRY(const QList<EntryId> ids, change.adoptEntries(link.book, plan.added));
        giveIds(plan.commonBeforeWriting, ids);
        giveIds(plan.common, ids);
        return change.links().saveCommonState(link, common, plan.commonBeforeWriting);
    }));
    status.taken += plan.incoming;
    return {};
}

Result<> Linking::recordOverruled(const Link &link, const MergePlan &plan)
{
    if (plan.overruled.isEmpty() && plan.turnedDown.isEmpty())
        return {};
    // The file's side passes through the book, so that the history has it and undo brings it back.
    const QString file = unicode::excerpt(QFileInfo(link.path).fileName());
    StepLabel taking = tr("Look at the changes of %1").arg(file);
    taking.fromFile = true;
    LW_TRY(const QList<EntryId> added,
           m_library.change(taking, [&](Change &change) -> Result<QList<EntryId>> {
               for (const auto &[theirs, mine] : plan.overruled) {
                   LW_CHECK(checkUnedited(m_library, mine, EntryPatch::between(mine, theirs)));
                   LW_CHECK(change.updateEntries({{mine.id, EntryPatch::between(mine, theirs)}}));
               }
               return change.adoptEntries(link.book, plan.turnedDown);
           }));
    return m_library.change(tr("Keep the book’s side over %1").arg(file), [&](Change &change) -> Result<> {
        for (const auto &[theirs, mine] : plan.overruled)
            LW_CHECK(change.updateEntries({{mine.id, EntryPatch::between(theirs, mine)}}));
        for (const EntryId id : added)
            LW_CHECK(change.deleteEntry(id));
        return {};
    });
}

} // namespace lorewright
