#include "bible/OperationJson.h"
#include "core/Json.h"
#include "services/Publishing.h"
#include "services/ResourceEditing.h"
#include "support/Bibles.h"

namespace lorewright::test {

namespace {

/// Few names, so that ids clash, come back, and meet the one relation that points at nothing.
class Generator
{
public:
    Generator(quint32 seed, const ResourceStore &resources)
        : m_choose(seed)
        , m_resources(resources)
    {}

    Operation next()
    {
        m_all = must(m_resources.subtree({})).mid(1);
        if (m_all.size() < 6 || m_choose.oneIn(20))
            return aspectOperation();
        const DirectiveElement element = m_choose.among(m_all);
        switch (m_choose.below(7)) {
        case 0:
            return PropertyOperation{element.uri,
                                     {{name(), value(0)}, {name(), std::nullopt}, {name(), value(0)}}};
        case 1:
            return RenameOperation{element.uri, id()};
        case 2:
            return MoveOperation{element.uri, location(),
                                 m_choose.oneIn(3) ? std::nullopt
                                                   : std::optional<qsizetype>(m_choose.below(3)),
                                 m_choose.oneIn(3) ? std::optional(id()) : std::nullopt};
        case 3:
            return RelationOperation{element.uri,
                                     m_choose.oneIn(3) ? element.relations.keys().value(0)
                                                       : m_choose.among(m_all).uri,
                                     m_choose.oneIn(3) ? QStringList() : QStringList{name()}};
        default: {
            const ResourceLocation where = location();
            const qsizetype length =
                must(m_resources.childCount(must(m_resources.get(where.uri)).row, where.childrenKey));
            const qsizetype start = m_choose.below(length + 1);
            return ResourceOperation{where, start, std::min(length, start + m_choose.below(2)),
                                     elements(must(m_resources.aspectOf(where.uri)), 0)};
        }
        }
    }

    int below(int limit) { return m_choose.below(limit); }

private:
    QString id()
    {
        return m_choose.among(
            {u"a"_s, u"b"_s, u"cellar"_s, u"captain_merrow"_s, u"odo_brack"_s, u"余 \"x\""_s, u"a0"_s});
    }
    QString name()
    {
        return m_choose.among(
            {u"name"_s, u"age"_s, u"secret"_s, u"aliases"_s, u"motto"_s, u""_s, u"secret_properties"_s});
    }

    PropertyValue value(int depth)
    {
        if (depth < 2 && m_choose.oneIn(3))
            return m_choose.oneIn(2) ? PropertyValue(PropertyList{value(depth + 1), value(depth + 1)})
                                     : PropertyValue(Properties{{name(), value(depth + 1)}});
        return m_choose.among(PropertyList{PropertyValue(), true, 1, 1.0, 0.1, u"age"_s, u"name"_s,
                                           u"\uFEFF\n"_s, std::numeric_limits<qint64>::max()});
    }

    ResourceLocation location()
    {
        const ResourceUri parent = m_choose.among(m_all).uri;
        const QStringList keys = must(m_resources.aspectOf(parent)).childrenKeys;
        return parent.isAspect() || keys.isEmpty() ? ResourceLocation{parent.aspect()}
                                                   : ResourceLocation{parent, m_choose.among(keys)};
    }

    QList<Element> elements(const ResourceAspect &aspect, int depth)
    {
        QList<Element> made;
        for (int count = m_choose.below(3); count > 0; --count) {
            Element element = {id(), {{name(), value(0)}}};
            if (!m_all.isEmpty() && m_choose.oneIn(2))
                element.relations.insert(m_choose.among(m_all).uri, {name()});
            if (depth < 2 && !aspect.childrenKeys.isEmpty()) {
                if (const QList<Element> children = elements(aspect, depth + 1); !children.isEmpty())
                    element.children.insert(m_choose.among(aspect.childrenKeys), children);
            }
            made.append(element);
        }
        return made;
    }

    Operation aspectOperation()
    {
        const ResourceAspect aspect = {m_choose.among({u"character"_s, u"location"_s, u"a"_s, u"b"_s}),
                                       name(),
                                       {u"sites"_s, u"districts"_s, u"scenes"_s},
                                       {{name(), value(0)}}};
        const auto action = AspectOperation::Action(m_choose.below(3));
        return AspectOperation{
            action, aspect, action == AspectOperation::Action::Add ? elements(aspect, 0) : QList<Element>()};
    }

    Chooser m_choose;
    const ResourceStore &m_resources;
    QList<DirectiveElement> m_all;
};

/// Each operation is drawn against what the ones before it leave, in a change that is then taken back.
Batch randomBatch(Library &library, Generator &generator)
{
    Batch batch;
    for (int count = 1 + generator.below(6); count > 0; --count) {
        std::optional<Operation> next;
        std::ignore = library.change(u"Trial"_s, [&](Change &change) -> Result<> {
            must(change.apply(batch));
            next = generator.next();
            return failure(Error());
        });
        std::ignore = library.change(u"Trial"_s, [&](Change &change) -> Result<> {
            if (change.apply(batch + Batch{*next}))
                batch.append(*next);
            return failure(Error());
        });
    }
    return batch;
}

Batch throughJson(const Batch &batch)
{
    Json list = Json::array();
    std::ranges::transform(batch, std::back_inserter(list), writeOperation);
    return operations(json::compact(list));
}

/// The number of relations that point at nothing. It also checks that every URI and relation is indexed.
int checkedDanglingRelations(const ResourceStore &resources, const Bible &bible)
{
    int dangling = 0;
    qsizetype relations = 0;
    bible.forEach([&](const ResourceUri &uri, const Element &element) {
        QCOMPARE(must(resources.get(uri)).properties, element.properties);
        relations += element.relations.size();
        for (const ResourceUri &target : element.relations.keys())
            dangling += int(!must(resources.contains(target)));
    });
    [&] {
        QCOMPARE(must(resources.relationsInto({})).size(), relations);
        QCOMPARE(must(resources.countInside({})), bible.resourceCount());
    }();
    return dangling;
}

} // namespace

class TestRandomBatches : public QObject
{
    Q_OBJECT

private slots:
    void anInverseGivesTheExactStartingState()
    {
        std::array<int, std::variant_size_v<Operation>> applied = {};
        for (quint32 seed = 1; seed <= 12; ++seed) {
            const Saltmere bible;
            ResourceEditing editing(*bible.library);
            Generator generator(seed, bible->resources());
            for (int round = 0; round < 12; ++round) {
                const Bible before = bible.whole();
                const int dangling = checkedDanglingRelations(bible->resources(), before);
                const Batch batch = randomBatch(*bible.library, generator);
                for (const Operation &operation : batch)
                    ++applied[operation.index()];
                const Batch inverse = must(editing.apply(throughJson(batch))).inverse;
                const Bible after = bible.whole();
                const QByteArray where =
                    "seed " + QByteArray::number(seed) + ", round " + QByteArray::number(round);
                QVERIFY2(checkedDanglingRelations(bible->resources(), after) <= dangling, where);
                const Batch again = must(editing.apply(throughJson(inverse))).inverse;
                QVERIFY2(bible.whole() == before, where);
                must(editing.apply(again));
                QVERIFY2(bible.whole() == after, where);
            }
        }
        QVERIFY(std::ranges::min(applied) >= 5);
    }

    void soDoesUndoAfterARestartWithTheEntriesThatFollow()
    {
        for (quint32 seed = 100; seed < 104; ++seed) {
            Saltmere bible;
            for (const char *scope : {"/character", "/location/saltmere"})
                must(Publishing(*bible.library)
                         .publish({{.resource = bible.at(scope).row}}, QString::fromUtf8(scope)));
            QList<std::pair<Bible, QList<Book>>> states = {{bible.whole(), bible.everything()}};
            Generator generator(seed, bible->resources());
            for (int round = 0; round < 12; ++round) {
                const qint64 position = must(bible->log().position());
                must(ResourceEditing(*bible.library).apply(randomBatch(*bible.library, generator)));
                if (must(bible->log().position()) != position)
                    states.append({bible.whole(), bible.everything()});
                for (const Book &book : states.last().second) {
                    for (const Entry &entry : book.entries) {
                        const PublishedState state =
                            must(Publishing::stateOf(*bible.library, entry.id)).value();
                        QCOMPARE(state.entryText, state.bibleText);
                    }
                }
            }
            for (qsizetype state = states.size() - 2; state >= 0; --state) {
                bible.reopen();
                must(bible->undo());
                QVERIFY(states[state] == std::pair(bible.whole(), bible.everything()));
            }
            for (qsizetype state = 1; state < states.size(); ++state)
                must(bible->redo());
            QVERIFY(states.last() == std::pair(bible.whole(), bible.everything()));
        }
    }
};

LW_REGISTER_TEST(TestRandomBatches);

} // namespace lorewright::test

#include "TestRandomBatches.moc"
