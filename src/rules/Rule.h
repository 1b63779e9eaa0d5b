#pragma once

#include "core/Id.h"
#include "core/Result.h"

#include <QSet>
#include <QStringList>

#include <array>
#include <optional>

namespace lorewright {

enum class RuleCategory { Combat, Conditions, Spells, Monsters, Equipment, Abilities, MagicItems, Rules };

inline constexpr std::array allRuleCategories = {
    RuleCategory::Combat,    RuleCategory::Conditions, RuleCategory::Spells,     RuleCategory::Monsters,
    RuleCategory::Equipment, RuleCategory::Abilities,  RuleCategory::MagicItems, RuleCategory::Rules};

/// As files and the command line have it.
QString categoryName(RuleCategory category);
QString categoryLabel(RuleCategory category);
/// In any case, and also in the singular.
Result<RuleCategory> categoryNamed(const QString &name);

/// Where a rule comes from.
struct RuleSource {
    enum class Kind { QuickReference, Srd2014, Srd2024, Pack };

    Kind kind = Kind::Pack;
    QString pack = {}; ///< Empty for the user's rules that are in no named pack.

    /// The user's pack of that name. It cannot pass for a built-in source.
    static RuleSource packNamed(const QString &name);
    static RuleSource fromKey(const QString &key);
    /// "quick", "2014", "2024", or "pack:" and its name.
    QString key() const;
    QString label() const;
    bool isOwn() const { return kind == Kind::Pack; }

    bool operator==(const RuleSource &) const = default;
};

/// All that names a rule.
struct RuleHeading {
    QString id; ///< Such as "spell-fireball". It stays the same from one import to the next.
    RuleCategory category = RuleCategory::Rules;
    QString title;
    QString section; ///< Where it stands, such as "Making an Attack › Melee Attacks", or "Bard 6".
    RuleSource source;

    /// Its category, and its source if that could be mistaken.
    QString placeLabel() const;

    bool operator==(const RuleHeading &) const = default;
};

struct Rule : RuleHeading {
    QString content; ///< Markdown.
    QStringList keywords;

    bool operator==(const Rule &) const = default;
};

/// The rules of one source.
struct RuleSet {
    RuleSource source;
    QList<Rule> rules;
};

QString ruleIdFor(RuleCategory category, const QString &title);
/// `id`, with a number if that is among `taken`, to which it is added.
QString claimId(const QString &id, QSet<QString> &taken);
/// Only its letters and digits, without case or accents. Two titles with the same key are the same name.
QString titleKey(const QString &title);
/// Lower case, trimmed, and each once.
QStringList tidyKeywords(const QStringList &keywords);

} // namespace lorewright
