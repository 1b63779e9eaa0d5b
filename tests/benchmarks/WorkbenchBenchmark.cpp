#include "analysis/Replay.h"
#include "analysis/lint/Lint.h"
#include "benchmarks/Timing.h"
#include "formats/BookFiles.h"
#include "formats/ChatFile.h"
#include "services/BookEditing.h"
#include "services/Installation.h"
#include "ui/Studio.h"
#include "ui/books/ChatEditor.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QStandardPaths>

namespace lorewright::test {

namespace {

void measureWindow(const Book &book, const QString &chatPath)
{
    Studio studio({}, Studio::Models::Untested);
    const auto rows = [&](const char *view) {
        return studio.find<QAbstractItemView>(view)->model()->rowCount();
    };
    must(BookEditing(*studio.library.library).add(book, u"%1"_s, {}));
    reportInWindow("Open until checked", [] {}, [&] { return rows("problems") > 0; });
    studio.prompts.file = chatPath;
    const auto atOnce = [](const char *what, const std::function<void()> &start) {
        reportInWindow(what, start, [] { return true; });
    };
    reportInWindow(
        "Load a chat", [&] { studio.trigger("bench.loadChat"); },
        [&] { return studio.find<ChatEditor>()->chat().size() > 1; });
    atOnce("Show earlier messages",
           [&] { studio.find<ChatEditor>()->findChild<QAbstractButton *>(u"earlierMessages"_s)->click(); });
    reportInWindow(
        "Replay until shown", [&] { studio.trigger("bench.replay"); }, [&] { return rows("timeline") > 0; });
    atOnce("Links", [&] { studio.trigger("bench.links"); });
    atOnce("Unfold all problems", [&] {
        studio.trigger("bench.problems");
        studio.find<QTreeView>("problems")->expandAll();
    });
    reportInWindow(
        "Edit a key until checked", [&] { studio.typeInto("keys", u"/(/,"_s); },
        [&] { return studio.find<QLabel>("problemCount")->text().startsWith(u'1'); });
    atOnce("Select all", [&] { studio.list().selectAll(); });
    reportInWindow(
        "Set a field in all", [&] { studio.typeInto("all.depth", u"7\n"_s); },
        [&] { return studio.notices().contains(u"Done"); });
    const auto sortBy = [&](const char *what, const char *action) {
        reportInWindow(what, [&] { studio.trigger(action); }, [&] { return !studio.entries().isLoading(); });
    };
    sortBy("Sort them by title", "sort.title");
    sortBy("Sort them back", "sort.order");
    const auto saved = [&](const char *what, const char *action) {
        reportInWindow(
            what, [&] { studio.trigger(action); },
            [&] { return studio.find<QLabel>("saveStatus")->text().startsWith(u'✓'); });
    };
    saved("Copy them", "entry.copy");
    saved("Switch them off", "entry.toggle");
    saved("Undo that", "edit.undo");
    saved("Delete them", "entry.delete");
    saved("Undo that", "edit.undo");
    studio.list().select({studio.entries().entries().first().id});
    saved("Move one down", "entry.down");
    saved("Duplicate it", "entry.duplicate");
    saved("Delete the copy", "entry.delete");
    reportInWindow(
        "Find in the book",
        [&] {
            studio.trigger("edit.replace");
            studio.find<QLineEdit>("findText")->setText(u"merchant"_s);
        },
        [&] { return rows("hits") > 0; });
    reportInWindow(
        "Statistics", [&] { studio.trigger("book.statistics"); }, [&] { return rows("usage") > 0; });
    atOnce("Sort those by name",
           [&] { studio.find<QTreeView>("usage")->sortByColumn(0, Qt::AscendingOrder); });
    studio.prompts.file = studio.library.folder.path(u"next.lorewright"_s);
    atOnce("Change to a new library", [&] { studio.trigger("library.new"); });
}

void measure(const QString &bookPath, const QString &chatPath)
{
    Book book = must(readBookFile(bookPath)).book;
    book.assignTemporaryIds(1);
    const Turn chat = {must(readChatFile(chatPath))};
    const ScanSetup setup = ScanSetup::of(book);
    std::printf("%lld entries, %lld messages\n", qint64(book.entries.size()), qint64(chat.chat.size()));
    reportMedian("Lint", [&] { must(lint(must(LinkGraph::of(BoundBook(setup, book.info.id))), chat.chat)); });
    reportMedian("Replay", [&] { must(Replay::of(setup, chat, 1)); });
    measureWindow(book, chatPath);
}

} // namespace

} // namespace lorewright::test

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    lorewright::installation::setUp(*qApp);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() != 3) {
        std::fputs("Usage: lorewright-workbench-benchmark BOOK CHAT\n", stderr);
        return 2;
    }
    lorewright::test::measure(arguments[1], arguments[2]);
}
