#include "fuzz/LossCheck.h"

#include "core/Unicode.h"
#include "lore/EntryValues.h"
#include "lore/FieldText.h"

namespace lorewright::test {

namespace {

bool mentions(const Report &report, std::optional<qint64> uid, const QString &field)
{
    return std::ranges::any_of(
        report, [&](const ReportItem &item) { return item.uid == uid && item.fields.contains(field); });
}

QStringList compareEntries(const QList<Entry> &entries, const QList<Entry> &readBack, const Report &report)
{
    static const Entry defaults = Entry::withDefaults();
    QStringList faults;
    for (qsizetype at = 0; at < entries.size(); ++at) {
        Entry placed = entries[at];
        placed.place = readBack[at].place;
        const Entry before = resolved(placed);
        const Entry after = resolved(readBack[at]);
        if (before.uid != after.uid && !mentions(report, {}, u"uid"_s))
            faults.append(u"uid %1 became %2"_s.arg(before.uid).arg(after.uid));
        for (const EntryField *field : differingFields(before, after)) {
            // A line about the whole book will do only for what the author did not choose, and for the order.
            const QString name = unicode::fromUtf8(field->name);
            const bool wasChosen = !sameValue(withoutIdleValues(before), defaults, *field)
                                   && !sameValue(withoutIdleValues(before), withoutIdleValues(after), *field)
                                   && name != u"order";
            if (!mentions(report, before.uid, name) && (wasChosen || !mentions(report, {}, name))) {
                faults.append(u"uid %1, %2: [%3] became [%4]"_s.arg(
                    QString::number(before.uid), name, fieldText(before, *field), fieldText(after, *field)));
            }
        }
    }
    return faults;
}

QStringList compareInfo(const Book &book, const Book &readBack, const Report &report)
{
    QStringList faults;
    const auto check = [&](bool lost, const QString &field) {
        if (lost && !mentions(report, {}, field))
            faults.append(u"the book lost its "_s + field);
    };
    const BookSettings &before = book.info.settings;
    const BookSettings &after = readBack.info.settings;
    check(book.info.description != readBack.info.description, u"description"_s);
    check(before.scanDepth && before.scanDepth != after.scanDepth, u"scan_depth"_s);
    check(before.tokenBudget && before.tokenBudget != after.tokenBudget, u"token_budget"_s);
    check(before.recursive && before.recursive != after.recursive, u"recursive_scanning"_s);
    if (book.card)
        check(!readBack.card || book.card->texts != readBack.card->texts, u"character"_s);
    return faults;
}

} // namespace

QStringList unreportedLosses(const Book &book, const Book &readBack, const QString &format,
                             const Report &report)
{
    QList<Entry> entries = book.entries;
    entries.removeIf([&](const Entry &entry) {
        return std::ranges::any_of(report, [&](const ReportItem &item) {
            return item.uid == entry.uid && item.code == ReportItem::Code::EntryLeftOut;
        });
    });
    if (entries.size() != readBack.entries.size())
        return {u"%1 entries became %2"_s.arg(entries.size()).arg(readBack.entries.size())};

    // Some formats list the entries by uid or by order.
    QList<Entry> after = readBack.entries;
    const auto byUid = [](const Entry &a, const Entry &b) { return a.uid < b.uid; };
    if (format == u"sillytavern" || format == u"chub") {
        std::sort(entries.begin(), entries.end(), byUid);
        std::sort(after.begin(), after.end(), byUid);
    } else if (format == u"kobold") {
        std::stable_sort(entries.begin(), entries.end(), [](const Entry &a, const Entry &b) {
            return a.effectiveOrder() < b.effectiveOrder();
        });
    }
    return compareInfo(book, readBack, report) + compareEntries(entries, after, report);
}

} // namespace lorewright::test
