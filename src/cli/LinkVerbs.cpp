#include "cli/LinkVerbs.h"

#include "core/Json.h"
#include "services/Linking.h"
#include "services/WatchedFolders.h"

#include <QDir>

namespace lorewright {

namespace {

using State = LinkStatus::State;

Json textOrNull(const std::optional<QString> &text)
{
    return text ? json::fromText(*text) : Json();
}

Json toJson(const LinkStatus &status)
{
    constexpr std::array states = {"in-step", "waiting", "missing", "failed"};
    constexpr std::array kinds = {"conflict", "incoming", "wipe", "revert"};
    Json open = Json::array();
    for (const Difference &difference : status.open) {
        open.push_back({{"kind", kinds[size_t(difference.kind)]},
                        {"entry", difference.uid ? Json(*difference.uid) : Json()},
                        {"title", json::fromText(difference.subject)},
                        {"field", difference.part.isEmpty() ? Json() : json::fromText(difference.part)},
                        {"library", textOrNull(difference.inLibrary)},
                        {"file", textOrNull(difference.inFile)}});
    }
    return {{"book", json::fromText(status.name)},
            {"file", json::fromText(status.link.path)},
            {"state", states[size_t(status.state)]},
            {"taken", status.taken},
            {"written", status.written},
            {"open", std::move(open)},
            {"message", json::fromText(status.summary())}};
}

QString sideText(const QString &side, std::optional<QString> text)
{
    return u"    %1 %2"_s.arg(side,
                              text ? text->replace(u'\n', u"\n        "_s) : SyncVerb::tr("(no such entry)"));
}

ExitCode tell(Invocation &call, const LinkStatus &status)
{
    const QString line = u"%1: %2"_s.arg(status.name, status.summary());
    if (status.state == State::Missing) {
        call.note(line + u' ' + SyncVerb::tr("“sync --recreate” writes the file anew."));
        return ExitCode::BadInput;
    }
    if (status.error) {
        call.note(line);
        return exitCodeFor(*status.error);
    }
    if (!call.wantsJson()) {
        call.print(line);
        for (const Difference &difference : status.open) {
            const QString what =
                difference.subject.isEmpty()
                    ? SyncVerb::tr("The book: %1").arg(difference.label)
                    : SyncVerb::tr("“%1” (uid %2): %3")
                          .arg(difference.subject, QString::number(difference.uid.value_or(0)),
                               difference.label);
            call.print(u"  "_s
                       + (difference.kind == Difference::Kind::Conflict
                              ? SyncVerb::tr("Conflict. %1").arg(what)
                              : what));
            call.print(sideText(SyncVerb::tr("library:"), difference.inLibrary));
            call.print(sideText(SyncVerb::tr("file:"), difference.inFile));
        }
        if (!status.open.isEmpty())
            call.print(SyncVerb::tr("  Settle these with “sync --keep library” or “sync --keep file”."));
    }
    return status.open.isEmpty() ? ExitCode::Done : ExitCode::FoundNothing;
}

Result<SyncOptions> syncOptions(const QCommandLineParser &options)
{
    SyncOptions sync = {.recreatesFile = options.isSet(u"recreate"_s)};
    const QString kept = options.value(u"keep"_s);
    if (options.isSet(u"keep"_s) ? kept != u"library" && kept != u"file" : options.isSet(u"entry"_s))
        return failure(ErrorKind::Input, SyncVerb::tr("Give “--keep library” or “--keep file”."));
    QSet<qint64> uids;
    for (const QString &text : options.values(u"entry"_s)) {
        bool isNumber = false;
        uids.insert(text.toLongLong(&isNumber));
        if (!isNumber)
            return failure(ErrorKind::Input, SyncVerb::tr("--entry needs a uid, not “%1”.").arg(text));
    }
    sync.choose = [kept, uids, accepts = options.isSet(u"accept"_s)](
                      const Difference &difference) -> std::optional<Side> {
        if (accepts && difference.kind == Difference::Kind::Incoming)
            return Side::File;
        if (kept.isEmpty() || !(uids.isEmpty() || uids.contains(difference.uid.value_or(-1))))
            return std::nullopt;
        return kept == u"file" ? Side::File : Side::Library;
    };
    return sync;
}

Result<QList<BookId>> booksToSync(const Library &library, const QStringList &names)
{
    QList<BookId> books;
    for (const QString &name : names) {
        LW_TRY(books.emplace_back(), bookNamed(library, name));
    }
    LW_TRY(const QList<Link> links, library.links().list());
    if (names.isEmpty())
        std::ranges::transform(links, std::back_inserter(books), &Link::book);
    return books;
}

QString offerLine(const QString &path)
{
    return SyncVerb::tr("%1 is not linked to a book. “sync --add” adds all such files.")
        .arg(QDir::toNativeSeparators(path));
}

} // namespace

Verb::Declaration LinkVerb::declare() const
{
    return {u"link"_s,
            tr("BOOK FILE"),
            tr("Keep a book in step with a world file. Whichever of the two is missing is created."),
            2,
            2,
            {{u"review"_s, tr("Let the file’s changes wait until they are accepted.")}}};
}

Result<ExitCode> LinkVerb::run(Invocation &call) const
{
    const QString name = call.arguments().at(0);
    const QString path = call.arguments().at(1);
    const bool reviews = call.options().isSet(u"review"_s);
    LW_TRY(Library * library, call.library());
    const Result<BookId> book = bookNamed(*library, name);
    if (!book && (book.error().kind != ErrorKind::NotFound || !QFileInfo::exists(path)))
        return failure(book.error());

    Linking linking(*library);
    LW_TRY(const LinkStatus status,
           book ? linking.link(*book, path, reviews) : linking.addLinkedBook(path, name, reviews));
    if (!book)
        call.note(tr("Created the book “%1” from the file.").arg(status.name));
    if (call.wantsJson())
        call.print(toJson(status));
    return tell(call, status);
}

Verb::Declaration UnlinkVerb::declare() const
{
    return {u"unlink"_s, tr("BOOK"), tr("End a book’s link. The book and the file both stay."), 1, 1};
}

Result<ExitCode> UnlinkVerb::run(Invocation &call) const
{
    LW_TRY(Library * library, call.library(Invocation::IfMissing::Refuse));
    const QString name = call.arguments().first();
    LW_TRY(const BookId book, bookNamed(*library, name));
    LW_TRY(const auto link, library->links().find(book));
    if (!link)
        return failure(ErrorKind::Input, Linking::tr("“%1” is not linked to a file.").arg(name));
    LW_CHECK(Linking(*library).unlink(book));
    if (call.wantsJson())
        call.print({{"book", json::fromText(name)}, {"file", json::fromText(link->path)}});
    else
        call.print(tr("“%1” is no longer linked to %2.").arg(name, QDir::toNativeSeparators(link->path)));
    return ExitCode::Done;
}

Verb::Declaration SyncVerb::declare() const
{
    return {u"sync"_s,
            tr("[BOOK...]"),
            tr("Merge linked books with their files, both ways."),
            0,
            anyNumber,
            {{u"keep"_s, tr("Settle what is open for “library” or for “file”."), tr("SIDE")},
             {u"entry"_s, tr("With --keep: only for the entry with this uid."), tr("UID")},
             {u"accept"_s, tr("Take the changes that wait for review, but leave conflicts open.")},
             {u"recreate"_s, tr("Write missing or damaged files anew. A damaged one is kept beside it.")},
             {u"add"_s, tr("Add the new files of watched folders as linked books.")}}};
}

Result<ExitCode> SyncVerb::run(Invocation &call) const
{
    LW_TRY(const SyncOptions options, syncOptions(call.options()));
    LW_TRY(Library * library, call.library());
    LW_TRY(const QList<BookId> books, booksToSync(*library, call.arguments()));
    LW_TRY(const QStringList offers, OfferFinder().find(*library));

    ExitCode worst = ExitCode::Done;
    Json list = Json::array();
    const auto take = [&](const Result<LinkStatus> &status) {
        if (status)
            list.push_back(toJson(*status));
        else
            call.note(status.error().message);
        worst = std::max(worst, status ? tell(call, *status) : exitCodeFor(status.error()));
    };
    Linking linking(*library);
    for (const BookId book : books)
        take(linking.sync(book, options));
    for (const QString &path : offers) {
        if (call.options().isSet(u"add"_s))
            take(linking.addLinkedBook(path, {}, false));
        else
            call.note(offerLine(path));
    }
    if (call.wantsJson())
        call.print(list);
    else if (books.isEmpty() && offers.isEmpty())
        call.note(tr("No book is linked to a file."));
    return worst;
}

Verb::Declaration WatchVerb::declare() const
{
    return {u"watch"_s,
            tr("[FOLDER]"),
            tr("Watch a folder as a shared library, and list the files that it offers."),
            0,
            1,
            {{u"stop"_s, tr("Stop watching it. Its books stay linked.")}}};
}

Result<ExitCode> WatchVerb::run(Invocation &call) const
{
    const QString folder = call.arguments().value(0);
    const bool stops = call.options().isSet(u"stop"_s);
    if (stops && folder.isEmpty())
        return failure(ErrorKind::Input, tr("--stop needs a folder."));
    LW_TRY(Library * library, call.library());
    if (!folder.isEmpty())
        LW_CHECK(stops ? WatchedFolders::stopWatching(*library, folder)
                       : WatchedFolders::watch(*library, folder));

    const QStringList folders = WatchedFolders::load(*library).folders;
    LW_TRY(const QStringList offers, OfferFinder().find(*library));
    if (call.wantsJson()) {
        call.print({{"folders", json::fromTextList(folders)}, {"offers", json::fromTextList(offers)}});
        return ExitCode::Done;
    }
    for (const QString &watched : folders)
        call.print(tr("Watching %1.").arg(QDir::toNativeSeparators(watched)));
    for (const QString &path : offers)
        call.print(offerLine(path));
    if (folders.isEmpty())
        call.note(tr("No folder is watched."));
    return ExitCode::Done;
}

} // namespace lorewright
