#include "lore/Reordering.h"
#include "support/Fixtures.h"

namespace lorewright::test {
namespace {

Book withOrders(const QList<double> &orders)
{
    QList<Entry> entries;
    for (const double order : orders) {
        const QString name(QChar(u'a' + int(entries.size())));
        entries.append(makeEntry(name, {u"key"_s}, name, order));
    }
    return makeBook(u"Book"_s, entries);
}

QList<EntrySummary> listed(const Book &book, Profile profile)
{
    QList<EntrySummary> list;
    std::ranges::transform(book.entries, std::back_inserter(list), EntrySummary::of);
    std::sort(list.begin(), list.end(),
              [profile](const auto &a, const auto &b) { return precedesInPrompt(a, b, profile); });
    return list;
}

void apply(const ReorderPlan &plan, Book &book)
{
    for (const EntryEdit &edit : plan.edits)
        edit.patch.applyTo(*std::ranges::find(book.entries, edit.entry, &Entry::id));
}

/// The orders after entry `from` is dropped below entry `after`, or at the top for -1.
QList<double> afterDrop(const QList<double> &orders, int from, int after)
{
    Book book = withOrders(orders);
    apply(planMove(listed(book, Profile::Classic), {book.entries[from].id},
                   {{}, book.entries.value(after).id}, Profile::Classic),
          book);
    QList<double> result;
    std::ranges::transform(book.entries, std::back_inserter(result), &Entry::effectiveOrder);
    return result;
}

} // namespace

class TestReordering : public QObject
{
    Q_OBJECT

private slots:
    void changesOnlyTheDroppedEntryWhereThereIsRoom()
    {
        QCOMPARE(afterDrop({10, 20, 30}, 2, 0), (QList<double>{10, 20, 15}));
        QCOMPARE(afterDrop({10, 20, 30}, 0, 2), (QList<double>{40, 20, 30}));
        QCOMPARE(afterDrop({10, 20, 30}, 2, -1), (QList<double>{10, 20, 5}));
        QCOMPARE(afterDrop({100, 100, 100}, 0, 2), (QList<double>{110, 100, 100}));
    }

    void aDropWhereItAlreadyIsChangesNothing()
    {
        QCOMPARE(afterDrop({100, 100, 100}, 1, 0), (QList<double>{100, 100, 100}));
        QCOMPARE(afterDrop({100, 100, 100}, 1, 1), (QList<double>{100, 100, 100}));
    }

    void makesRoomWithTheFewestOthers()
    {
        QCOMPARE(afterDrop({1, 2, 3, 4, 5, 6, 7}, 4, 2), (QList<double>{1, 2, 3, 5, 4, 6, 7}));
    }

    void aDropInsideATieRenumbersOnlyThatRun()
    {
        QCOMPARE(afterDrop({5, 100, 100, 100, 100, 102}, 4, 1), (QList<double>{5, 98, 100, 101, 99, 102}));
    }

    void theListIsAlwaysTheOrderInThePrompt()
    {
        for (quint32 seed = 0; seed < 400; ++seed) {
            Chooser choose(seed);
            const Profile profile = choose.among({Profile::SillyTavern, Profile::Classic});
            QList<double> orders;
            std::ranges::generate_n(std::back_inserter(orders), 2 + choose.below(12), [&] {
                return choose.among<double>({100, 100, 100, 101, 99, 0, -3, 7.5, 8});
            });
            Book book = withOrders(orders);
            for (Entry &entry : book.entries) {
                entry.position = choose.among(
                    {Position::BeforeCharacter, Position::AtDepth, Position::Outlet, Position::AtEnd});
                entry.outletName = u"out"_s;
            }

            const QList<EntrySummary> before = listed(book, profile);
            const EntrySummary anchor = choose.among(before);
            QList<EntryId> moved;
            QList<EntryId> expected;
            for (const EntrySummary &entry : before)
                (entry.id != anchor.id && choose.oneIn(4) ? moved : expected).append(entry.id);
            const qsizetype place = expected.indexOf(anchor.id) + 1;
            expected = expected.first(place) + moved + expected.sliced(place);

            apply(planMove(before, moved, {anchor.placement.under(profile), anchor.id}, profile), book);
            QList<EntryId> inList;
            std::ranges::transform(listed(book, profile), std::back_inserter(inList), &EntrySummary::id);
            QList<EntryId> inPrompt;
            for (const PromptSection &section : scan(book, {{.text = u"key"_s}}, {profile}).prompt)
                std::ranges::transform(section.pieces, std::back_inserter(inPrompt), &PromptPiece::entry);
            QVERIFY2(inList == expected && inPrompt == expected, qPrintable(u"seed %1"_s.arg(seed)));
        }
    }
};

LW_REGISTER_TEST(TestReordering);

} // namespace lorewright::test

#include "TestReordering.moc"
