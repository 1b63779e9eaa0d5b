#include "services/rules/RuleEntries.h"

#include "analysis/WordForms.h"
#include "core/Unicode.h"
#include "lore/Reordering.h"
#include "rules/RuleContext.h"
#include "services/rules/RuleEditing.h"

#include <QRegularExpression>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::RuleEntries)
};

/// The singular of a plural, and the plural of a thing. Empty if it has neither.
QString otherNumberOf(const QString &name, RuleCategory category)
{
    static const QRegularExpression plural(u"[^siu]s$"_s);
    if (name.contains(u" of "))
        return {};
    if (name.contains(plural))
        return name.endsWith(u"ies") ? name.chopped(3) + u'y'
                                     : name.chopped(name.endsWith(u"ches") || name.endsWith(u"sses") ? 2 : 1);
    const bool isThing = category == RuleCategory::Monsters || category == RuleCategory::Equipment
                         || category == RuleCategory::MagicItems;
    const QStringList plurals = isThing ? pluralsOf(name) : QStringList();
    return plurals.value(plurals.size() - 1);
}

/// As a chat would name it: "light crossbow" for "Crossbow, light", and "werewolf" for each of its forms.
QStringList keysFor(const Rule &rule)
{
    static const QRegularExpression afterthought(uR"(, \w+ Form$|,? \+\d.*$| \(.*\)$)"_s);
    const QString name = QString(rule.title).remove(afterthought);
    const QStringList parts = name.split(u", "_s);
    QStringList keys;
    for (QString key : (parts.size() == 2 ? parts[1] + u' ' + parts[0] : name).split(u'/')) {
        key = key.remove(u',').trimmed();
        keys << key << otherNumberOf(key, rule.category);
    }
    keys.removeAll(QString());
    return keys;
}

QString contentFor(const Rule &rule)
{
    return formatContext({rule}, ContextLimits::none());
}

Result<bool> isBuiltInVersion(const Library &library, const QString &content, const Rule &rule)
{
    for (const RuleSource::Kind kind : {RuleSource::Kind::QuickReference, RuleSource::Kind::Srd2014}) {
        LW_TRY(const std::optional<StoredRule> other, library.rules().find({kind}, rule.id));
        // The quick reference never takes the place of the SRD.
        if (other && contentFor(other->rule) == content
            && rule.source.kind != RuleSource::Kind::QuickReference)
            return true;
    }
    return false;
}

Result<> addRule(const Library &library, Change &change, const Rule &rule, QList<EntrySummary> &inBook,
                 AddedRules &added)
{
    bool hasNamesake = false;
    for (const EntrySummary &other : std::as_const(inBook)) {
        if (other.name != rule.title)
            continue;
        hasNamesake = true;
        LW_TRY(const StoredEntry stored, library.entries().get(other.id));
        LW_TRY(const bool isOutdated, isBuiltInVersion(library, stored.entry.content.value(), rule));
        if (const bool isSame = stored.entry.content == contentFor(rule); isSame || isOutdated) {
            ++(isSame ? added.present : added.updated);
            added.entries.append(other.id);
            return change.updateEntries({{other.id, EntryPatch().set(&Entry::content, contentFor(rule))}});
        }
    }
    Entry entry = newEntryFor(inBook, {});
    entry.title = rule.title;
    entry.keys = keysFor(rule);
    entry.content = contentFor(rule);
    entry.matchWholeWords = true;
    LW_TRY(const QList<EntryId> ids, change.createEntries(added.book, {entry}));
    entry.id = ids.first();
    inBook.append(EntrySummary::of(entry));
    added.entries += ids;
    added.namesakes += int(hasNamesake);
    return {};
}

} // namespace

QString AddedRules::describe(const QString &bookName) const
{
    QStringList sentences;
    if (created() > 0)
        sentences +=
            Text::tr("Added %Ln entries to “%1”.", nullptr, int(created())).arg(unicode::excerpt(bookName));
    if (updated > 0)
        sentences += Text::tr("Updated %Ln entries that had an earlier version.", nullptr, int(updated));
    if (present > 0)
        sentences += Text::tr("The book had %Ln rule(s) already.", nullptr, int(present));
    if (namesakes > 0)
        sentences += Text::tr("It also has other text under %Ln of the titles.", nullptr, int(namesakes));
    return sentences.join(u' ');
}

Result<AddedRules> addRulesToBook(Library &library, const QList<RuleId> &rows, BookId book)
{
    return library.change(Text::tr("Add %Ln rule(s) to a book", nullptr, int(rows.size())),
                          [&](Change &change) -> Result<AddedRules> {
                              AddedRules added = {book};
                              if (!book.isValid()) {
                                  LW_TRY(const QString name, library.books().freeName(Text::tr("Rulebook")));
                                  LW_TRY(added.book, change.createBook({.name = name}));
                              }
                              LW_TRY(const QList<Rule> rules, readRules(library, rows));
                              LW_TRY(QList<EntrySummary> inBook, library.entries().summaries(added.book));
                              for (const Rule &rule : rules)
                                  LW_CHECK(addRule(library, change, rule, inBook, added));
                              return added;
                          });
}

} // namespace lorewright
