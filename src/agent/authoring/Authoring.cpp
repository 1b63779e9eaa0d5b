#include "agent/authoring/Authoring.h"

#include "agent/Agent.h"
#include "agent/Schemas.h"
#include "agent/authoring/KeySuggestions.h"
#include "agent/tools/EntryView.h"
#include "bible/Names.h"
#include "core/Literals.h"
#include "core/Unicode.h"
#include "llm/Embedder.h"
#include "storage/Library.h"
#include "storage/ProposalStore.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

namespace lorewright {

namespace {

using namespace schema;
using Wish = Proposing::EntryWish;

struct DraftedEntry {
    QString title;
    QStringList keys;
    QString content;
};

void readDrafts(ObjectReader &answer, QList<DraftedEntry> &into)
{
    answer.require("entries");
    for (ObjectReader &item : answer.objects("entries")) {
        DraftedEntry draft;
        item.read("title", draft.title);
        item.read("keys", draft.keys);
        item.read("content", draft.content);
        if (!draft.title.trimmed().isEmpty() && !draft.content.trimmed().isEmpty())
            into.append({draft.title.simplified(), draft.keys, draft.content.trimmed()});
    }
}

QString comparable(const QString &name)
{
    const QString folded = foldedForSearch(name).simplified();
    return folded.startsWith(u"the ") ? folded.sliced(4) : folded;
}

/// By title; else the one entry that has the draft's title as a key, or whose title is the draft's first key.
const Entry *sameSubject(const QList<Entry> &entries, const DraftedEntry &draft)
{
    const QString title = comparable(draft.title);
    const QString firstKey = comparable(draft.keys.value(0));
    QList<const Entry *> byKey;
    for (const Entry &entry : entries) {
        const QString known = comparable(entry.title.value());
        if (known == title)
            return &entry;
        if ((!known.isEmpty() && known == firstKey)
            || std::ranges::count(entry.keys.value(), title, comparable) > 0)
            byKey.append(&entry);
    }
    return byKey.size() == 1 ? byKey.first() : nullptr;
}

/// The entries that a text names, as far as they fit.
QMap<qint64, QString> entriesNamedIn(const QString &text, const Book &book, qsizetype room)
{
    QMap<qint64, QString> lines;
    const QString folded = foldedForSearch(text);
    const auto occurs = [&](const QString &name) {
        return name.size() > 2 && folded.contains(comparable(name));
    };
    for (const Entry &entry : book.entries) {
        if (!occurs(entry.title.value()) && std::ranges::none_of(entry.keys.value(), occurs))
            continue;
        if (const QString line = u"- %1: %2"_s.arg(entry.displayName(), entry.content.value());
            line.size() <= room) {
            lines.insert(entry.uid, line);
            room -= line.size();
        }
    }
    return lines;
}

QSet<ProposalId> pendingIn(const Library &library)
{
    QSet<ProposalId> ids;
    for (const Proposal &proposal : library.proposals().pending().value_or(QList<Proposal>()))
        ids.insert(proposal.id);
    return ids;
}

} // namespace

Authoring::Authoring(Library &library, BookId book, ModelCalls *model, Progress progress)
    : m_proposing(library, model ? QString(Agent::author) : u"Lorewright"_s, model != nullptr)
    , m_book(book)
    , m_model(model)
    , m_progress(std::move(progress))
{}

QStringList Authoring::piecesOf(const QString &text, qsizetype longest)
{
    if (text.trimmed().size() <= std::max<qsizetype>(longest, 5))
        return text.trimmed().isEmpty() ? QStringList() : QStringList{text.trimmed()};
    QStringList pieces;
    for (const QString &half : halvesOf(text))
        pieces += piecesOf(half, longest);
    return pieces;
}

QList<Entry> Authoring::load(const QList<EntryId> &ids)
{
    const Result<Book> book = m_proposing.book(m_book);
    if (!book)
        m_outcome.notes.append(book.error().message);
    const QSet<EntryId> wanted(ids.begin(), ids.end());
    QList<Entry> entries = book.value_or(Book()).entries;
    entries.removeIf([&](const Entry &entry) { return !wanted.contains(entry.id); });
    if (const auto locked =
            int(entries.removeIf([this](const Entry &entry) { return m_model && entry.locked.value(); }));
        locked > 0)
        m_outcome.notes.append(tr("Locked, and so passed over: %Ln entries.", nullptr, locked));
    return entries;
}

Authoring::Outcome Authoring::inParts(qsizetype count, const std::function<Result<Wishes>(qsizetype)> &work)
{
    const QSet<ProposalId> earlier = pendingIn(m_proposing.library());
    for (qsizetype part = 0; part < count; ++part) {
        const Result<Wishes> wishes = m_progress.advance(part, count).and_then([&] { return work(part); });
        const auto made = wishes.and_then([&](const Wishes &some) {
            return some.isEmpty()
                       ? QList<Proposal>()
                       : m_proposing.proposeEntries(
                             m_book, some,
                             m_progress.part(double(part) / double(count), double(part + 1) / double(count)));
        });
        for (const Proposal &proposal : made.value_or(QList<Proposal>()))
            m_outcome.proposals.insert(proposal.id);
        if (made)
            continue;
        if (made.error().kind == ErrorKind::Cancelled)
            break;
        m_outcome.notes.append(
            count == 1 ? made.error().message
                       : tr("Part %1 of %2: %3").arg(part + 1).arg(count).arg(made.error().message));
        if (made.error().kind != ErrorKind::Input)
            break;
    }
    if (const auto amended = int((earlier & m_outcome.proposals).size()); amended > 0)
        m_outcome.notes.append(
            tr("%Ln entries had a proposal waiting already. It now holds the earlier changes and these.",
               nullptr, amended));
    return std::exchange(m_outcome, {});
}

Result<Authoring::Wishes> Authoring::draftFrom(const QString &piece, const QString &reason)
{
    LW_TRY(const Book book, m_proposing.book(m_book));
    const QMap<qint64, QString> shown = entriesNamedIn(piece, book, m_model->room());
    const Json shape = object(
        {{"entries", list(object({{"title", text()}, {"keys", list(text(), 5)}, {"content", text()}}), 10)}});
    LW_TRY(const auto drafts,
           m_model->ask<QList<DraftedEntry>>(u"entries"_s,
                                             {{u"entries"_s, shown.values().join(u'\n')}, {u"text"_s, piece}},
                                             shape, readDrafts));
    Wishes wishes;
    QSet<QString> titles;
    for (const DraftedEntry &draft : drafts) {
        const Entry *known = sameSubject(book.entries, draft);
        const QString subject = comparable(known ? known->displayName() : draft.title);
        if (titles.contains(subject))
            continue;
        titles.insert(subject);
        Wish wish = {.reason = reason};
        if (!known) {
            wishes.append({{},
                           wish.patch.set(&Entry::title, draft.title)
                               .set(&Entry::keys, newKeysAmong(draft.keys + QStringList{draft.title}, {}))
                               .set(&Entry::content, draft.content),
                           reason});
        } else if (known->locked.value()) {
            m_outcome.notes.append(tr("“%1” is locked, so it was not updated.").arg(known->displayName()));
        } else if (!known->content.value().contains(draft.content)) {
            // The model can only have kept what it was shown.
            const QString content =
                shown.contains(known->uid)
                    ? draft.content
                    : QString(known->content.value() + u"\n\n"_s + draft.content).trimmed();
            wishes.append({known->uid,
                           wish.patch.set(&Entry::content, content)
                               .set(&Entry::keys, known->keys.value() + newKeysAmong(draft.keys, *known)),
                           reason});
        }
    }
    return wishes;
}

Authoring::Outcome Authoring::draftEntries(const QString &text, const QString &source)
{
    // About a third of the room, and no more than one reply can cover.
    const QStringList pieces = piecesOf(text, std::min<qsizetype>(m_model->room(), 6000));
    return inParts(pieces.size(), [&](qsizetype part) {
        return draftFrom(pieces[part], tr("Drafted from %1.").arg(source));
    });
}

Authoring::Outcome Authoring::suggestKeys(const QList<EntryId> &entries)
{
    const QList<Entry> chosen = load(entries);
    const qsizetype perPart = m_model ? 1 : std::max<qsizetype>(chosen.size(), 1);
    return inParts(chosen.size() / perPart, [&](qsizetype part) -> Result<Wishes> {
        Wishes wishes;
        for (const Entry &entry : chosen.mid(part * perPart, perPart)) {
            QStringList keys = suggestKeysFromText(entry);
            if (m_model) {
                const PromptValues values = {{u"title"_s, entry.title.value()},
                                             {u"keys"_s, entry.keys.value().join(u", ")},
                                             {u"content"_s, entry.content.value().left(m_model->room())}};
                LW_TRY(const QStringList more,
                       m_model->ask<QStringList>(
                           u"keys"_s, values, object({{"keys", list(text(), 5)}}),
                           [](ObjectReader &answer, QStringList &into) { answer.read("keys", into); }));
                keys = newKeysAmong(keys + more, entry);
            }
            if (!keys.isEmpty())
                wishes.append({entry.uid, EntryPatch().set(&Entry::keys, entry.keys.value() + keys),
                               tr("Suggested keys.")});
        }
        return wishes;
    });
}

Authoring::Outcome Authoring::sortIntoFolders(const QList<EntryId> &entries)
{
    constexpr qsizetype perPart = 15;
    const QList<Entry> chosen = load(entries);
    QStringList folders;
    for (const Entry &entry : m_proposing.book(m_book).value_or(Book()).entries)
        folders.append(entry.folder.value().join(u'/'));
    return inParts((chosen.size() + perPart - 1) / perPart, [&](qsizetype part) {
        const QList<Entry> some = chosen.mid(part * perPart, perPart);
        QStringList lines;
        for (const Entry &entry : some)
            lines.append(u"%1. %2: %3"_s.arg(QString::number(lines.size() + 1), entry.displayName(),
                                             entry.content.value().simplified().left(120)));
        folders.removeAll(QString());
        folders.removeDuplicates();
        const Json shape = object(
            {{"entries", list(object({{"number", integer()}, {"folder", text()}}), int(some.size()))}});
        return m_model->ask<Wishes>(
            u"folders"_s, {{u"folders"_s, folders.mid(0, 40).join(u", ")}, {u"entries"_s, lines.join(u'\n')}},
            shape, [&](ObjectReader &answer, Wishes &into) {
                answer.require("entries");
                for (ObjectReader &item : answer.objects("entries")) {
                    int number = 0;
                    QString name;
                    item.read("number", number);
                    item.read("folder", name);
                    name = folders.value(
                        folders.indexOf(QRegularExpression(QRegularExpression::escape(name.trimmed()),
                                                           QRegularExpression::CaseInsensitiveOption)),
                        name);
                    if (const FolderPath path = entry_view::folderFrom(name);
                        number >= 1 && number <= some.size() && !path.isEmpty()) {
                        into.append({some[number - 1].uid, EntryPatch().set(&Entry::folder, path),
                                     tr("Sorted into a folder.")});
                        folders.append(path.join(u'/'));
                    }
                }
            });
    });
}

Authoring::Outcome Authoring::shorten(const QList<EntryId> &entries, int tokens, const TokenCounter &counter)
{
    QList<Entry> chosen = load(entries);
    if (const auto brief = int(chosen.removeIf(
            [&](const Entry &entry) { return counter.count(entry.content.value()) <= tokens; }));
        brief > 0)
        m_outcome.notes.append(tr("Short enough already: %Ln entries.", nullptr, brief));
    return inParts(chosen.size(), [&](qsizetype part) -> Result<Wishes> {
        const Entry &entry = chosen[part];
        QString best = entry.content.value();
        // Models count words far better than tokens, and still overshoot.
        for (const double margin : {0.9, 0.6}) {
            if (counter.count(best) <= tokens)
                break;
            const double words =
                double(best.simplified().count(u' ') + 1) * margin * tokens / double(counter.count(best));
            LW_TRY(QString text,
                   m_model->write(u"shorten"_s, {{u"content"_s, best},
                                                 {u"words"_s, QString::number(std::max(3, qRound(words)))}}));
            if (text = text.remove(uR"(""")"_s).trimmed();
                !text.isEmpty() && counter.count(text) < counter.count(best))
                best = text;
        }
        const qint64 count = counter.count(best);
        if (count > tokens)
            m_outcome.notes.append(tr("“%1” still has %L2 tokens.").arg(entry.displayName()).arg(count));
        return Wishes{{entry.uid, EntryPatch().set(&Entry::content, best),
                       tr("Shortened from %L1 to %L2 tokens (%3), for a target of %L4.")
                           .arg(counter.count(entry.content.value()))
                           .arg(count)
                           .arg(counter.label())
                           .arg(tokens)}};
    });
}

} // namespace lorewright
