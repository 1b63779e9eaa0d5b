#include "analysis/LoreTests.h"

#include "analysis/Quoting.h"
#include "analysis/WhyNot.h"

#include <QCoreApplication>
#include <QSet>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::LoreTests)
};

TestOutcome run(const LoreTest &test, const ScanSetup &setup, const QHash<QString, EntryId> &tagged)
{
    if (!test.fault.isEmpty())
        return {test.name, {{.message = Text::tr("The test cannot be read. %1").arg(test.fault)}}};
    const ScanResult result = setup.scan(test.turn, test.seed);
    QSet<EntryId> given;
    for (const TraceItem &item : result.activated()) {
        if (!item.placedNowhere)
            given.insert(item.entry.id);
    }
    const WhyNot why(setup, test.turn, test.seed, result);
    TestOutcome outcome = {test.name};
    for (const LoreTest::Expectation &expected : test.expectations) {
        const EntryId id = tagged.value(expected.tag);
        if (given.contains(id) == expected.fires)
            continue;
        if (const std::optional<Reason> reason = why.explain(id, WhyNot::Remedies::Untried)) {
            const QString fault = expected.fires ? Text::tr("%1 must activate, and does not. %2")
                                                 : Text::tr("%1 must not activate, and does. %2");
            outcome.failures.append(
                {id, reason->entry.uid, fault.arg(inQuotes(reason->entry.name), reason->sentence)});
        } else {
            outcome.failures.append({.message = Text::tr("%1 must activate, and is no longer in the book.")
                                                    .arg(inQuotes(expected.name))});
        }
    }
    return outcome;
}

} // namespace

QHash<QString, EntryId> taggedEntries(const QList<Entry> &entries)
{
    QHash<QString, EntryId> tagged;
    for (const Entry &entry : entries) {
        if (const QString &tag = entry.testTag.value(); !tag.isEmpty() && !tagged.contains(tag))
            tagged.insert(tag, entry.id);
    }
    return tagged;
}

Result<QList<TestOutcome>> runLoreTests(const std::shared_ptr<const CompiledBook> &book,
                                        const Progress &progress)
{
    Book whole = book->book();
    const QList<LoreTest> tests = whole.info.extras.tests;
    const QHash<QString, EntryId> tagged = taggedEntries(whole.entries);
    std::array<std::shared_ptr<const CompiledBook>, 2> byProfile;
    if (std::exchange(whole.info.enabled, true))
        byProfile[size_t(book->profile())] = book;

    QList<TestOutcome> outcomes;
    for (const LoreTest &test : tests) {
        LW_CHECK(progress.advance(outcomes.size(), tests.size()));
        auto &compiled = byProfile[size_t(test.settings.profile)];
        if (!compiled)
            compiled = std::make_shared<const CompiledBook>(whole, test.settings.profile, book.get());
        outcomes.append(run(test, {{{compiled}}, test.settings, test.participants}, tagged));
    }
    return outcomes;
}

QString describe(const LoreTest &test)
{
    QStringList lines = {test.name};
    for (const Message &message : test.turn.chat)
        lines.append(Text::tr("%1: %2").arg(message.name.value_or(test.participants.nameOf(message.speaker)),
                                            message.text));
    for (const LoreTest::Expectation &expected : test.expectations)
        lines.append((expected.fires ? Text::tr("Must activate: %1") : Text::tr("Must not activate: %1"))
                         .arg(expected.name));
    return lines.join(u'\n');
}

} // namespace lorewright
