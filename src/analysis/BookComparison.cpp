#include "analysis/BookComparison.h"

#include "analysis/BookParts.h"
#include "core/Literals.h"
#include "lore/EntryValues.h"
#include "lore/FieldText.h"

#include <QCoreApplication>
#include <QHash>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::BookComparison)
};

/// What two entries must share to be paired; empty for an entry that this cannot tell.
using Trait = QString (*)(const Entry &);

QString joined(qint64 number, const QString &text)
{
    return text.isEmpty() ? QString() : QString::number(number) + u' ' + text;
}

constexpr auto traits = std::to_array<Trait>({
    [](const Entry &entry) { return entry.id.value() > 0 ? QString::number(entry.id.value()) : QString(); },
    [](const Entry &entry) { return joined(entry.uid, entry.displayName() + u'\n' + entry.content.value()); },
    [](const Entry &entry) -> QString { return entry.displayName() + u'\n' + entry.content.value(); },
    [](const Entry &entry) { return joined(entry.uid, entry.displayName()); },
    [](const Entry &entry) { return entry.displayName(); },
    [](const Entry &entry) { return entry.content.value(); },
    [](const Entry &entry) { return joined(entry.uid, entry.keys.value().value(0)); },
});

EntryDifference aboutWhole(EntryDifference::Kind kind, const Entry &entry)
{
    EntryDifference difference = {kind, entry.id, entry.uid, entry.displayName(),
                                  compareEntries(Entry::withDefaults(), entry)};
    for (FieldDifference &field : difference.fields) {
        field.before.clear();
        if (kind == EntryDifference::Kind::Removed)
            std::swap(field.before, field.after);
    }
    return difference;
}

} // namespace

QList<EntryMatch> matchEntries(const QList<Entry> &before, const QList<Entry> &after)
{
    QList<EntryMatch> matches;
    for (qsizetype row = 0; row < after.size(); ++row)
        matches.append({-1, row});
    std::vector<bool> taken(size_t(before.size()));
    for (const Trait trait : traits) {
        QHash<QString, QList<qsizetype>> free;
        for (qsizetype row = 0; row < before.size(); ++row) {
            if (!taken[size_t(row)])
                free[trait(before[row])].append(row);
        }
        free.remove(QString());
        for (EntryMatch &match : matches) {
            const auto rows = match.before < 0 ? free.find(trait(after[match.after])) : free.end();
            if (rows != free.end() && !rows->isEmpty()) {
                match.before = rows->takeFirst();
                taken[size_t(match.before)] = true;
            }
        }
    }
    for (qsizetype row = 0; row < before.size(); ++row) {
        if (!taken[size_t(row)])
            matches.append({row, -1});
    }
    return matches;
}

QList<FieldDifference> compareEntries(const Entry &before, const Entry &after)
{
    EntryFieldList fields = noticeablyDifferingFields(before, after);
    if (const qsizetype title = fields.indexOf(&entryField(&Entry::title)); title > 0)
        fields.move(title, 0);
    const auto textIn = [](const Entry &entry, const EntryField &field) {
        const bool isText = std::holds_alternative<EntryMember<QString>>(field.member)
                            || std::holds_alternative<EntryMember<QStringList>>(field.member);
        return isText && !isSet(entry, field) ? QString() : fieldText(entry, field);
    };
    QList<FieldDifference> differences;
    for (const EntryField *field : std::as_const(fields))
        differences.append({QString::fromUtf8(field->name), fieldLabel(*field), textIn(before, *field),
                            textIn(after, *field)});
    return differences;
}

BookComparison BookComparison::of(const Book &before, const Book &after)
{
    using enum EntryDifference::Kind;
    BookComparison comparison;
    forEachBookPart([&](const char *name, const QString &label, auto valueIn) {
        if (valueIn(before.info) != valueIn(after.info))
            comparison.own.append({QLatin1StringView(name), label, partText(valueIn(before.info)),
                                   partText(valueIn(after.info))});
    });
    for (const EntryMatch &match : matchEntries(before.entries, after.entries)) {
        if (match.before < 0) {
            comparison.entries.append(aboutWhole(Added, after.entries[match.after]));
        } else if (match.after < 0) {
            comparison.entries.append(aboutWhole(Removed, before.entries[match.before]));
        } else {
            const Entry &entry = after.entries[match.after];
            QList<FieldDifference> fields = compareEntries(before.entries[match.before], entry);
            comparison.unchanged += int(fields.isEmpty());
            if (!fields.isEmpty())
                comparison.entries.append(
                    {Changed, entry.id, entry.uid, entry.displayName(), std::move(fields)});
        }
    }
    return comparison;
}

QString BookComparison::summary() const
{
    using enum EntryDifference::Kind;
    if (isEmpty())
        return Text::tr("There is no difference.");
    const auto count = [this](EntryDifference::Kind kind) {
        return qint64(std::ranges::count(entries, kind, &EntryDifference::kind));
    };
    return Text::tr("Entries: %L1 added, %L2 removed, %L3 changed, %L4 the same.")
        .arg(count(Added))
        .arg(count(Removed))
        .arg(count(Changed))
        .arg(unchanged);
}

} // namespace lorewright
