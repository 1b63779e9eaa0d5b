#include "cli/Verb.h"

#include "core/Json.h"
#include "core/Unicode.h"
#include "services/Installation.h"
#include "storage/Backups.h"

#include <QDir>

namespace lorewright {

namespace {

/// Text from a downloaded book must not be able to send commands to the terminal.
QString withoutControls(QString text)
{
    for (QChar &c : text) {
        if (c.category() == QChar::Other_Control && c != u'\n' && c != u'\t' && c != u'\r')
            c = QChar::ReplacementCharacter;
    }
    return text;
}

} // namespace

ExitCode exitCodeFor(const Error &error)
{
    const bool usersFault = error.kind == ErrorKind::Input || error.kind == ErrorKind::NotFound
                            || error.kind == ErrorKind::Conflict;
    return usersFault ? ExitCode::BadInput : ExitCode::Failed;
}

Result<QString> Invocation::libraryPath() const
{
    const QString path =
        m_parser.isSet(u"library"_s) ? m_parser.value(u"library"_s) : installation::defaultLibraryPath();
    if (path.isEmpty())
        return failure(ErrorKind::Input, tr("--library needs the name of a file."));
    return path;
}

Result<Library *> Invocation::library(IfMissing ifMissing)
{
    if (m_library)
        return m_library.get();
    LW_TRY(const QString path, libraryPath());
    const bool existed = QFileInfo::exists(path);
    LW_TRY(m_library, Library::open(path, {installation::clientId(), ifMissing == IfMissing::Create}));
    if (!existed)
        note(tr("Created the library %1.").arg(QDir::toNativeSeparators(path)));
    else if (const auto backup = Backups(path).takeDaily(); !backup)
        note(tr("Today’s backup failed. %1").arg(backup.error().message));
    return m_library.get();
}

void Invocation::print(const QString &line)
{
    m_out << withoutControls(line) << '\n';
}

void Invocation::print(const Json &value)
{
    m_out << unicode::fromUtf8(json::indented(value));
}

void Invocation::print(const Report &report)
{
    for (const ReportItem &item : report)
        print(u"  %1: %2"_s.arg(item.codeId(), item.message));
}

void Invocation::stream(const QString &text)
{
    m_out << withoutControls(text) << Qt::flush;
}

void Invocation::note(const QString &line)
{
    m_out.flush();
    m_err << withoutControls(line) << Qt::endl;
}

Json reportToJson(const Report &report)
{
    Json list = Json::array();
    for (const ReportItem &item : report) {
        list.push_back({{"code", json::fromText(item.codeId())},
                        {"entry", item.uid ? Json(*item.uid) : Json()},
                        {"message", json::fromText(item.message)}});
    }
    return list;
}

Result<BookId> bookNamed(const Library &library, const QString &name)
{
    LW_TRY(const auto book, library.books().findByName(name));
    if (book)
        return book->info.id;
    LW_TRY(QList<BookSummary> books, library.books().list(BookStore::Disabled::Include));
    const auto numberOf = [](const BookSummary &each) { return u"#%1"_s.arg(each.id.value()); };
    books.removeIf([&](const BookSummary &each) {
        return each.name != name && each.shownName() != name && numberOf(each) != name;
    });
    if (books.isEmpty())
        return failure(
            ErrorKind::NotFound,
            Invocation::tr("The library has no book named “%1”. The verb “books” lists them.").arg(name));
    if (books.size() > 1) {
        QStringList numbers;
        std::ranges::transform(books, std::back_inserter(numbers), numberOf);
        return failure(
            ErrorKind::Input,
            Invocation::tr("Several characters or their books are named “%1”. Name one by its number: %2.")
                .arg(name, numbers.join(u", ")));
    }
    return books.first().id;
}

} // namespace lorewright
