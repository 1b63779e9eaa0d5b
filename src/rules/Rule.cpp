#include "rules/Rule.h"

#include "core/Literals.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Rule)
};

struct CategoryNames {
    const char *name;
    const char *idPrefix;
};

constexpr std::array<CategoryNames, allRuleCategories.size()> categoryNames = {{
    {QT_TRANSLATE_NOOP("lorewright::Rule", "Combat"), "combat"},
    {QT_TRANSLATE_NOOP("lorewright::Rule", "Conditions"), "condition"},
    {QT_TRANSLATE_NOOP("lorewright::Rule", "Spells"), "spell"},
    {QT_TRANSLATE_NOOP("lorewright::Rule", "Monsters"), "monster"},
    {QT_TRANSLATE_NOOP("lorewright::Rule", "Equipment"), "equipment"},
    {QT_TRANSLATE_NOOP("lorewright::Rule", "Abilities"), "ability"},
    {QT_TRANSLATE_NOOP("lorewright::Rule", "Magic Items"), "magic-item"},
    {QT_TRANSLATE_NOOP("lorewright::Rule", "Rules"), "rule"},
}};

constexpr std::array sourceKeys = {"quick"_L1, "2014"_L1, "2024"_L1, "pack:"_L1};

} // namespace

QString categoryName(RuleCategory category)
{
    return QLatin1StringView(categoryNames[size_t(category)].name);
}

QString categoryLabel(RuleCategory category)
{
    return Text::tr(categoryNames[size_t(category)].name);
}

Result<RuleCategory> categoryNamed(const QString &name)
{
    QStringList known;
    for (const RuleCategory category : allRuleCategories) {
        known.append(categoryName(category));
        if (name == known.last() || titleKey(name) == titleKey(known.last())
            || titleKey(name) == titleKey(QLatin1StringView(categoryNames[size_t(category)].idPrefix)))
            return category;
    }
    return failure(ErrorKind::Input,
                   Text::tr("“%1” is no category of rules. They are: %2.").arg(name, known.join(u", ")));
}

RuleSource RuleSource::fromKey(const QString &key)
{
    const auto kind = Kind(std::find(sourceKeys.begin(), sourceKeys.end() - 1, key) - sourceKeys.begin());
    return {kind, kind == Kind::Pack ? key.mid(sourceKeys.back().size()) : QString()};
}

RuleSource RuleSource::packNamed(const QString &name)
{
    const QString tidy = name.simplified();
    if (tidy.compare(RuleSource().label(), Qt::CaseInsensitive) == 0)
        return {};
    for (const Kind kind : {Kind::QuickReference, Kind::Srd2014, Kind::Srd2024}) {
        if (const RuleSource builtIn = {kind}; tidy == builtIn.key() || tidy == builtIn.label())
            return {Kind::Pack, Text::tr("%1 (pack)").arg(tidy)};
    }
    return {Kind::Pack, tidy};
}

QString RuleSource::key() const
{
    return sourceKeys[size_t(kind)] + pack;
}

QString RuleSource::label() const
{
    switch (kind) {
    case Kind::QuickReference:
        return Text::tr("Quick reference");
    case Kind::Srd2014:
        return Text::tr("2014 rules");
    case Kind::Srd2024:
        return Text::tr("2024 rules");
    case Kind::Pack:
        break;
    }
    return pack.isEmpty() ? Text::tr("My rules") : pack;
}

QString RuleHeading::placeLabel() const
{
    const bool isUsual =
        source.kind == RuleSource::Kind::QuickReference || source.kind == RuleSource::Kind::Srd2014;
    return isUsual ? categoryLabel(category) : u"%1, %2"_s.arg(categoryLabel(category), source.label());
}

QString ruleIdFor(RuleCategory category, const QString &title)
{
    static const QRegularExpression apostrophe(u"['’]"_s);
    static const QRegularExpression gap(uR"([^\p{L}\p{N}\p{M}]+)"_s);
    const QStringList words = title.toLower().remove(apostrophe).split(gap, Qt::SkipEmptyParts);
    return QLatin1StringView(categoryNames[size_t(category)].idPrefix) + u'-' + words.join(u'-');
}

QString claimId(const QString &id, QSet<QString> &taken)
{
    QString free = id;
    for (int number = 2; taken.contains(free); ++number)
        free = u"%1-%2"_s.arg(id, QString::number(number));
    taken.insert(free);
    return free;
}

QString titleKey(const QString &title)
{
    QString key = title.normalized(QString::NormalizationForm_KD).toCaseFolded();
    key.removeIf([](QChar c) {
        const bool isAccent = c.unicode() >= 0x300 && c.unicode() <= 0x36F;
        return isAccent || !(c.isLetterOrNumber() || c.isMark() || c.isSurrogate());
    });
    return key.isEmpty() ? title.trimmed() : key;
}

QStringList tidyKeywords(const QStringList &keywords)
{
    QStringList tidy;
    for (const QString &keyword : keywords)
        tidy.append(keyword.simplified().toLower());
    tidy.removeAll(QString());
    tidy.removeDuplicates();
    return tidy;
}

} // namespace lorewright
