#include "services/LoreTestEditing.h"

#include "analysis/LoreTests.h"
#include "core/Unicode.h"

#include <QUuid>

namespace lorewright {

Result<> LoreTestEditing::save(BookId book, LoreTest test, const QList<Expectation> &expectations,
                               const QString &replaced)
{
    test.name = test.name.trimmed();
    if (test.name.isEmpty() || expectations.isEmpty())
        return failure(ErrorKind::Input,
                       tr("A test needs a name, and an entry that must or must not activate."));
    return m_library.change(
        tr("Save the test “%1”").arg(unicode::excerpt(test.name)), [&](Change &change) -> Result<> {
            LW_TRY(Book whole, m_library.loadBook(book));
            QList<LoreTest> &tests = whole.info.extras.tests;
            if (test.name != replaced && std::ranges::find(tests, test.name, &LoreTest::name) != tests.end())
                return failure(ErrorKind::Conflict,
                               tr("The book already has a test named “%1”.").arg(test.name));

            const QHash<QString, EntryId> tagged = taggedEntries(whole.entries);
            test.expectations.clear();
            test.fault.clear();
            test.source.clear();
            for (const auto &[id, fires] : expectations) {
                LW_TRY(const StoredEntry stored, m_library.entries().get(id));
                QString tag = stored.entry.testTag.value();
                if (tagged.value(tag) != id) {
                    tag = QUuid::createUuid().toString(QUuid::Id128).first(12);
                    LW_CHECK(change.updateEntries({{id, EntryPatch().set(&Entry::testTag, tag)}}));
                }
                test.expectations.append({tag, stored.entry.displayName(), fires});
            }
            if (const auto old = std::ranges::find(tests, replaced, &LoreTest::name); old != tests.end())
                *old = test;
            else
                tests.append(test);
            return change.updateBook(book, {.extras = whole.info.extras});
        });
}

Result<> LoreTestEditing::remove(BookId book, const QString &name)
{
    return m_library.change(
        tr("Delete the test “%1”").arg(unicode::excerpt(name)), [&](Change &change) -> Result<> {
            LW_TRY(StoredBook stored, m_library.books().get(book));
            stored.info.extras.tests.removeIf([&](const LoreTest &test) { return test.name == name; });
            return change.updateBook(book, {.extras = stored.info.extras});
        });
}

} // namespace lorewright
