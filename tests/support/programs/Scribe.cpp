// Changes a library as its arguments say, and acknowledges each change with a line, for TestKilling to cut
// short. lorewright-scribe LIBRARY WORLD_FILE STEP...

#include "services/Transfer.h"

#include <cstdio>

using namespace lorewright;

namespace {

Result<> write(Library &library, bool adds, const QString &text)
{
    LW_TRY(const auto desk, library.books().findByName(u"Desk"_s));
    const BookId book = desk.value_or(StoredBook()).info.id;
    LW_TRY(const QList<EntrySummary> entries, library.entries().summaries(book));
    return library.change(text, [&](Change &change) -> Result<> {
        const EntryPatch patch = EntryPatch().set(&Entry::content, text);
        if (adds) {
            Entry entry = Entry::withDefaults();
            patch.applyTo(entry);
            LW_CHECK(change.createEntries(book, {entry}));
            return {};
        }
        QList<EntryEdit> edits;
        for (const EntrySummary &entry : entries)
            edits.append({entry.id, patch});
        return change.updateEntries(edits);
    });
}

Result<> take(Library &library, const QString &step, const QString &world)
{
    const QString verb = step.section(u' ', 0, 0);
    if (verb == u"undo" || verb == u"redo")
        return (verb == u"undo" ? library.undo() : library.redo()).map([](const ReplayedStep &) {});
    if (verb == u"tidy")
        return library.keepHouse();
    if (verb != u"import")
        return write(library, verb == u"add", step);
    const FileImport file = Transfer(library).importFiles({world}, {step}).first();
    return file.error ? failure(*file.error) : Result<>();
}

Result<> run(const QStringList &arguments)
{
    LW_TRY(const auto library, Library::open(arguments.value(1)));
    for (const QString &step : arguments.mid(3)) {
        LW_CHECK(take(*library, step, arguments.value(2)));
        std::puts("done");
        std::fflush(stdout);
    }
    return {};
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const Result<> outcome = run(QCoreApplication::arguments());
    if (!outcome)
        std::fputs(qUtf8Printable(outcome.error().message), stderr);
    return outcome ? 0 : 1;
}
