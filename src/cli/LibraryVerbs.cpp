#include "cli/LibraryVerbs.h"

#include "core/Json.h"

#include <QDir>

namespace lorewright {

Verb::Declaration BooksVerb::declare() const
{
    return {u"books"_s, {}, tr("List the books of the library."),
            0,          0,  {{u"deleted"_s, tr("List the deleted books instead.")}}};
}

Result<ExitCode> BooksVerb::run(Invocation &call) const
{
    LW_TRY(const Library *library, call.library());
    const BookStore &store = library->books();
    LW_TRY(const auto books, call.options().isSet(u"deleted"_s) ? store.listDeleted()
                                                                : store.list(BookStore::Disabled::Include));

    Json list = Json::array();
    for (const BookSummary &book : books) {
        const auto count = int(book.entryCount);
        LW_TRY(const auto link, library->links().find(book.id));
        list.push_back({{"name", json::fromText(book.name)}, {"entries", count}, {"enabled", book.enabled}});
        QStringList notes = {tr("%n entries", nullptr, count)};
        if (!book.enabled)
            notes += tr("switched off");
        if (book.character.isValid()) {
            list.back().update({{"character", json::fromText(book.characterName)}, {"id", book.id.value()}});
            notes +=
                tr("#%1, in the character “%2”").arg(QString::number(book.id.value()), book.characterName);
        }
        if (link) {
            list.back()["link"] = json::fromText(link->path);
            notes += tr("linked to %1").arg(QDir::toNativeSeparators(link->path));
        }
        if (!call.wantsJson())
            call.print(u"%1 (%2)"_s.arg(book.name, notes.join(u", ")));
    }
    if (call.wantsJson())
        call.print(list);
    else if (books.isEmpty())
        call.note(tr("There are no books to list."));
    return ExitCode::Done;
}

Verb::Declaration ReplayStepVerb::declare() const
{
    return {m_undoing ? u"undo"_s : u"redo"_s,
            {},
            m_undoing ? tr("Take back the last change to the library.")
                      : tr("Repeat the change that was last taken back."),
            0,
            0,
            {{u"skip"_s, tr("Leave things as they are, and go past this step.")}}};
}

Result<ExitCode> ReplayStepVerb::run(Invocation &call) const
{
    LW_TRY(Library * library, call.library());
    LW_TRY(const auto step, m_undoing ? library->log().nextUndo() : library->log().nextRedo());
    if (!step) {
        call.note(m_undoing ? tr("There is nothing to undo.") : tr("There is nothing to redo."));
        return ExitCode::FoundNothing;
    }

    const bool skipping = call.options().isSet(u"skip"_s);
    QString label = step->label;
    if (skipping) {
        LW_CHECK(library->skip(step->id));
    } else if (auto replayed = m_undoing ? library->undo() : library->redo()) {
        label = replayed->label;
    } else {
        if (Error &error = replayed.error(); error.kind == ErrorKind::Conflict)
            error.message = tr("%1 Use --skip to go past this step.").arg(error.message);
        return failure(replayed.error());
    }

    if (call.wantsJson())
        call.print({{"label", json::fromText(label)}, {"skipped", skipping}});
    else if (skipping)
        call.print(tr("Skipped: %1").arg(label));
    else
        call.print((m_undoing ? tr("Undone: %1") : tr("Redone: %1")).arg(label));
    return ExitCode::Done;
}

Verb::Declaration HistoryVerb::declare() const
{
    return {u"history"_s,
            {},
            tr("List the changes to the library, the newest first."),
            0,
            0,
            {{u"limit"_s, tr("List at most this many; the default is 50."), tr("N"), u"50"_s}}};
}

Result<ExitCode> HistoryVerb::run(Invocation &call) const
{
    const qint64 limit = call.options().value(u"limit"_s).toLongLong();
    if (limit <= 0)
        return failure(ErrorKind::Input, tr("--limit must be a number above 0."));
    LW_TRY(const Library *library, call.library());
    LW_TRY(const QList<Step> steps, library->log().steps(limit));

    const std::array<QString, 4> wordings = {u"%1"_s, tr("%1 (undone)"), tr("%1 (undone for good)"),
                                             tr("%1 (skipped)")};
    Json list = Json::array();
    for (const Step &step : steps) {
        const QDateTime time = QDateTime::fromMSecsSinceEpoch(step.time);
        if (call.wantsJson()) {
            list.push_back({{"id", step.id.value()},
                            {"label", json::fromText(step.label)},
                            {"state", Step::stateName(step.state).latin1()},
                            {"time", json::fromText(time.toUTC().toString(Qt::ISODate))},
                            {"client_id", json::fromText(step.clientId)}});
        } else {
            call.print(u"%1  %2"_s.arg(time.toString(u"yyyy-MM-dd HH:mm"),
                                       wordings[size_t(step.state)].arg(step.label)));
        }
    }
    if (call.wantsJson())
        call.print(list);
    else if (steps.isEmpty())
        call.note(tr("The library has no history yet."));
    return ExitCode::Done;
}

} // namespace lorewright
