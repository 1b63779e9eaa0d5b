#include "services/review/Proposing.h"

#include "core/Literals.h"
#include "core/Unicode.h"
#include "formats/OwnFields.h"
#include "services/BookNames.h"
#include "services/review/BibleSteps.h"
#include "services/review/ProposalChecks.h"
#include "services/review/Trial.h"
#include "storage/AssistantJournal.h"
#include "storage/EntryLock.h"

namespace lorewright {

namespace {

using Steps = QList<BibleChange::Step>;

const EntryChange *entryChangeIn(const Proposal &proposal, BookId book)
{
    const auto *change = std::get_if<EntryChange>(&proposal.change);
    return change && change->book == book ? change : nullptr;
}

EntryChange blankEntry(BookId book, qint64 uid)
{
    Entry entry = Entry::withDefaults();
    entry.uid = uid;
    return {book, {}, entry};
}

bool deletesAndPutsBack(const Batch &batch)
{
    bool hasDeleted = false;
    for (const Operation &operation : batch) {
        const auto *splice = std::get_if<ResourceOperation>(&operation);
        if (splice && hasDeleted && !splice->data.isEmpty())
            return true;
        hasDeleted |= splice && splice->end > splice->start;
    }
    return false;
}

/// A book's published entries as a trial has left them.
struct Republished {
    qsizetype item;
    BookId book;
    QList<EntryId> ids;
    QList<Entry> entries;
};

Result<QList<Republished>> republishedSince(const Library &library, qint64 position, qsizetype item)
{
    LW_TRY(const ChangeSet changes, library.log().changesSince(position));
    QMap<BookId, Republished> byBook;
    for (const EntryId id : changes.entries) {
        LW_TRY(const auto row, library.entries().row(id.value()));
        if (!row)
            continue;
        Republished &book = *byBook.insert(row->book, byBook.value(row->book, {item, row->book}));
        book.ids.append(id);
        if (row->state == RowState::Live)
            book.entries.append(row->entry);
    }
    return byBook.values();
}

Result<QStringList> warningsOf(const Library &library, const Republished &republished)
{
    LW_TRY(const Book book, library.loadBook(republished.book));
    const auto find = [](const QList<Entry> &entries, EntryId id) {
        const auto found = std::ranges::find(entries, id, &Entry::id);
        return found == entries.end() ? std::nullopt : std::optional(*found);
    };
    QList<EntryChange> changes;
    for (const EntryId id : republished.ids)
        changes.append({book.info.id, find(book.entries, id), find(republished.entries, id)});
    LW_TRY(const QList<QStringList> found, checkEntryChanges(library, book, changes));
    const auto added =
        int(std::ranges::count_if(changes, [](const EntryChange &each) { return !each.before; }));
    const auto deleted = int(
        std::ranges::count_if(changes, [](const EntryChange &each) { return each.before && !each.after; }));
    const int changed = int(changes.size()) - added - deleted;
    const QString name = shownNameOf(library, book.info.id);
    QStringList warnings;
    if (deleted > 0)
        warnings += Proposing::tr("It deletes %Ln published entries of “%1”.", nullptr, deleted).arg(name);
    if (changed > 0)
        warnings += Proposing::tr("It changes %Ln published entries of “%1”.", nullptr, changed).arg(name);
    if (added > 0)
        warnings += Proposing::tr("It also adds %Ln published entries to “%1”.", nullptr, added).arg(name);
    for (const QStringList &some : found)
        warnings += some;
    return warnings;
}

} // namespace

Result<> checkOpenToModels(const Library &library, BookId book)
{
    LW_TRY(const StoredBook stored, library.books().get(book));
    LW_TRY(const QList<BookId> open, library.proposals().openBooks());
    if (!open.contains(book))
        return failure(
            ErrorKind::Conflict,
            Proposing::tr(
                "The book “%1” is not open to models. Its author can open it on the Assistant page.")
                .arg(shownNameOf(library, stored.info.id)));
    return {};
}

QList<FieldDifference> differencesOf(const EntryChange &change)
{
    QList<FieldDifference> fields = compareEntries(change.before.value_or(Entry::withDefaults()),
                                                   change.after.value_or(Entry::withDefaults()));
    // An entry that is not there has no defaults either.
    for (FieldDifference &field : fields) {
        if (!change.before || !change.after)
            (change.before ? field.after : field.before).clear();
    }
    return fields;
}

QString titleOf(const EntryChange &change)
{
    const QString name =
        unicode::excerpt((change.before ? *change.before : change.after.value_or(Entry())).displayName());
    return (!change.before ? Proposing::tr("Add the entry “%1”")
            : change.after ? Proposing::tr("Change the entry “%1”")
                           : Proposing::tr("Delete the entry “%1”"))
        .arg(name);
}

Result<QList<Proposal>> Proposing::own() const
{
    LW_TRY(QList<Proposal> all, m_library.proposals().pending());
    all.removeIf(
        [this](const Proposal &each) { return each.author != m_author || each.isByModel != m_isModel; });
    return all;
}

Result<QList<BookSummary>> Proposing::openBooks() const
{
    LW_TRY(QList<BookSummary> books, m_library.books().list(BookStore::Disabled::Include));
    LW_TRY(const QList<BookId> open, m_library.proposals().openBooks());
    books.removeIf([&](const BookSummary &book) { return m_isModel && !open.contains(book.id); });
    return books;
}

Result<QStringList> Proposing::openBookNames() const
{
    LW_TRY(const QList<BookSummary> open, openBooks());
    QStringList names;
    std::ranges::transform(open, std::back_inserter(names), &BookSummary::shownName);
    return names;
}

Result<BookId> Proposing::bookNamed(const QString &name) const
{
    LW_TRY(const QList<BookSummary> open, openBooks());
    if (name.trimmed().isEmpty() && open.size() == 1)
        return open.first().id;
    for (const BookSummary &book : open) {
        if (name.trimmed().compare(book.shownName(), Qt::CaseInsensitive) == 0 || name == book.name
            || name == u"#%1"_s.arg(book.id.value()))
            return book.id;
    }
    LW_TRY(const QStringList names, openBookNames());
    return failure(ErrorKind::NotFound,
                   open.isEmpty()
                       ? tr("No book is open to models. Their author can open one on the Assistant page.")
                       : tr("Name one of the books that are open to models: %1.").arg(names.join(u"; ")));
}

Result<Book> Proposing::storedBook(BookId id) const
{
    LW_TRY(const QList<BookId> open, m_library.proposals().openBooks());
    // Not even the name of a closed book is told.
    if (m_isModel && !open.contains(id))
        return failure(ErrorKind::Conflict, tr("That book is not open to models."));
    LW_TRY(Book book, m_library.loadBook(id));
    own_fields::removeNotes(book);
    return book;
}

Result<Book> Proposing::book(BookId id, const IsShown &isShown) const
{
    LW_TRY(Book book, storedBook(id));
    for (const Entry &entry : std::as_const(book.entries)) {
        if (!isShown || isShown(entry) || !m_lastRead.contains(entry.id))
            m_lastRead.insert(entry.id, entry);
    }
    LW_TRY(const QList<Proposal> pending, own());
    for (const Proposal &proposal : pending) {
        const EntryChange *change = entryChangeIn(proposal, id);
        if (change)
            change->applyTo(book.entries);
        if (change && !change->before && change->after)
            book.entries.last().id = EntryId(-proposal.id.value());
    }
    return book;
}

Result<> Proposing::onOverlay(const QList<Proposal> &pending,
                              const std::function<Result<>(Change &)> &work) const
{
    return tryOut(m_library, originOf(m_isModel), [&](Change &change) {
        // One that no longer applies is just not seen.
        for (const Proposal &proposal : pending) {
            if (const auto *bible = std::get_if<BibleChange>(&proposal.change))
                std::ignore = applySteps(m_library, change, bible->steps, m_isModel);
            else if (const auto *backlog = std::get_if<BacklogChange>(&proposal.change))
                std::ignore = applyBacklog(m_library, change, *backlog);
        }
        return work(change);
    });
}

Result<> Proposing::readBible(const std::function<Result<>(const ResourceStore &)> &read) const
{
    LW_TRY(const QList<Proposal> pending, own());
    const auto reading = [&] { return read(m_library.resources()); };
    if (std::ranges::all_of(
            pending, [](const Proposal &each) { return std::holds_alternative<EntryChange>(each.change); }))
        return m_library.read(reading);
    return onOverlay(pending, [&](Change &) { return reading(); });
}

Result<QList<ResourceUri>> Proposing::proposedResources() const
{
    LW_TRY(const QList<Proposal> pending, own());
    QList<ResourceUri> uris;
    for (const Proposal &proposal : pending) {
        if (const auto *bible = std::get_if<BibleChange>(&proposal.change))
            uris += bible_steps::subjectsOf(*bible);
    }
    return uris;
}

EntryChange Proposing::unchanged(BookId book, const Entry *stored)
{
    if (!stored)
        return {book};
    // If the author has edited it since it was read, that will show as a conflict.
    const Entry entry = m_lastRead.contains(stored->id) ? m_lastRead.take(stored->id) : *stored;
    return {book, entry, entry};
}

Result<Proposal> Proposing::amended(Proposal proposal, const EntryWish &wish) const
{
    auto &change = std::get<EntryChange>(proposal.change);
    if (!change.after)
        return failure(ErrorKind::NotFound,
                       tr("The book has no entry with the uid %1.").arg(wish.uid.value_or(0)));
    const auto now = m_library.entries().get(change.before.value_or(Entry()).id);
    if (m_isModel && now)
        LW_CHECK(checkUnlocked(now->entry));
    if (wish.deletes && !change.before)
        return failure(ErrorKind::Input, tr("That entry is only proposed so far. The author can reject it."));
    wish.patch.applyTo(*change.after);
    LW_CHECK(EntryStore::encode(*change.after));
    if (wish.deletes)
        change.after.reset();
    proposal.title = titleOf(change);
    if (!proposal.reason.contains(wish.reason))
        proposal.reason = QString(proposal.reason + u'\n' + wish.reason).trimmed();
    return proposal;
}

Result<QList<Proposal>> Proposing::proposeEntries(BookId book, const QList<EntryWish> &wishes,
                                                  const Progress &progress)
{
    LW_TRY(const Book stored, storedBook(book));
    LW_TRY(const QList<Proposal> pending, own());
    QHash<qint64, Proposal> byUid;
    // New entries count down from here, so that none shares a uid with one that the author adds meanwhile.
    qint64 lowestUid = 0;
    QHash<qint64, const Entry *> entries;
    for (const Entry &entry : stored.entries) {
        entries.insert(entry.uid, &entry);
        lowestUid = std::min(lowestUid, entry.uid);
    }
    for (const Proposal &proposal : pending) {
        if (const EntryChange *change = entryChangeIn(proposal, book)) {
            byUid.insert(change->uid(), proposal);
            lowestUid = std::min(lowestUid, change->uid());
        }
    }

    QList<qint64> changed;
    QSet<qint64> isChanged;
    for (const EntryWish &wish : wishes) {
        const qint64 uid = wish.uid ? *wish.uid : --lowestUid;
        const Proposal base = byUid.contains(uid) ? byUid[uid]
                                                  : Proposal{wish.uid ? unchanged(book, entries.value(uid))
                                                                      : blankEntry(book, uid),
                                                             m_author, m_isModel};
        LW_TRY(const Proposal proposal, amended(base, wish));
        if (proposal.change == base.change)
            continue;
        byUid.insert(uid, proposal);
        if (!isChanged.contains(uid))
            changed.append(uid);
        isChanged.insert(uid);
    }
    QList<Proposal> made;
    for (const qint64 uid : std::as_const(changed))
        made.append(byUid.value(uid));

    QList<EntryChange> changes;
    for (const Proposal &proposal : std::as_const(made))
        changes.append(std::get<EntryChange>(proposal.change));
    LW_TRY(const QList<QStringList> warnings, checkEntryChanges(m_library, stored, changes, progress));
    for (qsizetype at = 0; at < made.size(); ++at)
        made[at].warnings = checkLosses(differencesOf(changes[at])) + warnings[at];
    return store(made);
}

Result<QList<Proposal>> Proposing::proposeBible(const QList<Maker> &makers, const QString &reason)
{
    LW_TRY(const QList<Proposal> pending, own());
    const ResourceStore &bible = m_library.resources();
    Batch batch;
    Steps whole;
    QList<Steps> pieces;
    LW_CHECK(onOverlay(pending, [&](Change &change) -> Result<> {
        for (const Maker &make : makers) {
            LW_TRY(const Batch some, make(bible));
            for (const Operation &operation : some) {
                // applySteps() sees the bible only as it is before a whole item.
                if (m_isModel)
                    LW_CHECK(bible_steps::checkForModel(bible, operation));
                LW_TRY(const Steps split, bible_steps::stepsOf(bible, operation, true));
                LW_TRY(const Steps unsplit, bible_steps::stepsOf(bible, operation, false));
                LW_CHECK(change.apply({operation}));
                for (const BibleChange::Step &step : split)
                    pieces.append(Steps{step});
                whole += unsplit;
                batch.append(operation);
            }
        }
        return {};
    }));

    // Resources that relate to each other, for one, can only come together.
    auto proposals = tryItems(pending, deletesAndPutsBack(batch) ? QList<Steps>{whole} : pieces, reason);
    if (!proposals)
        proposals = tryItems(pending, {whole}, reason);
    return proposals.and_then([this](const QList<Proposal> &made) { return store(made); });
}

Result<QList<Proposal>> Proposing::tryItems(const QList<Proposal> &pending, const QList<Steps> &items,
                                            const QString &reason) const
{
    QList<Proposal> made;
    QList<Republished> republished;
    LW_CHECK(onOverlay(pending, [&](Change &change) -> Result<> {
        for (const Steps &steps : items) {
            LW_TRY(const qint64 position, m_library.log().position());
            LW_TRY(const StepsEffect effect, applySteps(m_library, change, steps, m_isModel));
            const QList<FieldDifference> &differences = effect.differences;
            if (std::ranges::all_of(differences,
                                    [](const FieldDifference &each) { return each.before == each.after; }))
                continue;
            BibleChange item = {steps, {}, effect.removed};
            std::ranges::transform(differences, std::back_inserter(item.displaced), &FieldDifference::before);
            const QString title = bible_steps::titleOf(steps.first());
            LW_TRY(const QList<Republished> books, republishedSince(m_library, position, made.size()));
            republished += books;
            made.append({item, m_author, m_isModel, reason,
                         steps.size() == 1
                             ? title
                             : tr("%1, and %Ln more", nullptr, int(steps.size()) - 1).arg(title),
                         checkLosses(differences)});
            if (effect.losesSecrets)
                made.last().warnings.prepend(tr("It deletes secrets, which a model cannot see."));
        }
        return {};
    }));
    for (const Republished &book : std::as_const(republished)) {
        LW_TRY(const QStringList warnings, warningsOf(m_library, book));
        made[book.item].warnings += warnings;
    }
    return made;
}

Result<QList<Proposal>> Proposing::proposeBacklog(const BacklogChange &change, const QString &reason,
                                                  const QList<ProposalId> &needs)
{
    if (change == BacklogChange())
        return {};
    const QString title = change.removed.isEmpty()
                              ? tr("Add %Ln item(s) to the backlog", nullptr, int(change.added.size()))
                              : tr("Take %Ln item(s) off the backlog", nullptr, int(change.removed.size()));
    return store({{change, m_author, m_isModel, reason, title, {}, needs}});
}

Result<QList<Proposal>> Proposing::store(QList<Proposal> proposals)
{
    LW_TRY(QList<Proposal> earlier, own());
    LW_CHECK(m_library.assistantJournal([&](AssistantJournal &journal) -> Result<> {
        for (Proposal &proposal : proposals) {
            const auto *later = std::get_if<BibleChange>(&proposal.change);
            for (qsizetype at = 0; later && at < earlier.size(); ++at) {
                if (const auto *base = std::get_if<BibleChange>(&earlier[at].change);
                    base && bible_steps::buildsOn(*later, *base))
                    proposal.needs.append(earlier[at].id);
            }
            LW_TRY(proposal.id, journal.propose(proposal));
            earlier.append(proposal);
        }
        return {};
    }));
    std::ranges::transform(proposals, std::back_inserter(m_made), &Proposal::id);
    return proposals;
}

} // namespace lorewright
