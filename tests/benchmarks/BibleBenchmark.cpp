#include "benchmarks/Timing.h"
#include "services/Installation.h"
#include "services/ResourceEditing.h"
#include "ui/BibleStudio.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QStandardPaths>

namespace lorewright::test {

namespace {

/// The worst case for the tree: all are in one list. Each has some prose and two relations.
Batch bibleOf(int count)
{
    const auto idOf = [count](int number) { return u"person_%1"_s.arg(number % count); };
    const ResourceAspect aspect = starterAspects().first();
    QList<Element> elements;
    for (int number = 0; number < count; ++number) {
        const QString prose =
            u"Owes a favour to Person %1, and has said so in every inn between the coast and the pass. "_s
                .arg((number + 7) % count)
                .repeated(3);
        elements.append({idOf(number),
                         {{property::name, u"Person %1"_s.arg(number)},
                          {property::description, prose},
                          {u"age"_s, number % 90}},
                         {{aspect.uri().child(idOf(number + 1)), {u"A neighbour."_s}},
                          {aspect.uri().child(idOf(number * 7 + 3)), {u"A rival."_s}}}});
    }
    return {AspectOperation{AspectOperation::Action::Add, aspect, elements}};
}

void reportOnce(const char *what, const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    std::printf("%-28s %7lld ms\n", what, timer.elapsed());
}

void measure(int count)
{
    std::printf("%d resources\n", count);
    BibleStudio studio({}, Studio::Models::Untested);
    reportOnce("Add them all", [&] { must(ResourceEditing(*studio.library.library).apply(bibleOf(count))); });
    must(studio.library->keepHouse());
    studio.restart();
    Chooser choose(1);
    reportMedian("10,000 look-ups by URI", [&] {
        for (int times = 0; times < 10'000; ++times)
            must(studio.library->resources().get(
                uri("/character").child(u"person_%1"_s.arg(choose.below(count)))));
    });
    const auto painted = [&](const char *what, const std::function<void()> &work) {
        waitUntilIdle();
        reportInWindow(what, work, [&] {
            QCoreApplication::processEvents();
            studio.window->repaint();
            return true;
        });
    };
    painted("Open the page", [&] { studio.trigger("page.bible"); });
    painted("Unfold the list", [&] { studio.tree().expand(studio.indexOf("/character")); });
    const QByteArray last = "/character/person_" + QByteArray::number(count - 1);
    painted("Open its last resource", [&] { studio.open(last.constData()); });
    reportInWindow(
        "Type until saved", [&] { studio.typeInto("property.description", u"Edited."_s); },
        [&] { return studio.find<QLabel>("saveStatus")->text().startsWith(u'✓'); });
    const auto rearranged = [&](const char *what, const char *action) {
        const QSignalSpy reloads(&studio.model(), &ResourceTreeModel::reloaded);
        reportInWindow(what, [&] { studio.trigger(action); }, [&] { return !reloads.isEmpty(); });
    };
    rearranged("Move it up", "resource.up");
    rearranged("Duplicate it", "resource.duplicate");
    rearranged("Delete the copy", "resource.delete");
    rearranged("Add a resource", "resource.new");
    rearranged("Undo that", "edit.undo");
    studio.trigger("page.books");
    studio.restart();
    painted("Open the page, unfolded", [&] { studio.trigger("page.bible"); });
    reportInWindow(
        "Mentions until shown", [&] { studio.open("/character/person_77"); },
        [&] { return !studio.links("mentionList").isEmpty(); });
    reportInWindow(
        "Filter until shown", [&] { studio.find<QLineEdit>("resourceFilter")->setText(u"person 99"_s); },
        [&] { return studio.model().isFiltered(); });
}

} // namespace

} // namespace lorewright::test

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    lorewright::installation::setUp(*qApp);
    const QStringList counts = QApplication::arguments().mid(1);
    if (counts.isEmpty()
        || std::ranges::any_of(counts, [](const QString &count) { return count.toInt() < 1000; })) {
        std::fputs("Usage: lorewright-bible-benchmark COUNT..., each 1000 or more\n", stderr);
        return 2;
    }
    for (const QString &count : counts)
        lorewright::test::measure(count.toInt());
}
