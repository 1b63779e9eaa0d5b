#include "lore/Entry.h"

#include "core/Unicode.h"

#include <QCoreApplication>

namespace lorewright {

Entry Entry::withDefaults()
{
    Entry entry;
    entry.keys = entry.secondaryKeys = entry.triggers = QStringList();
    entry.title = entry.content = entry.outletName = entry.group = entry.automationId = QString();
    entry.selective = entry.useProbability = true;
    entry.constant = entry.vectorized = entry.disabled = entry.ignoreBudget = entry.addMemo = false;
    entry.excludeRecursion = entry.preventRecursion = entry.groupOverride = false;
    entry.matchPersonaDescription = entry.matchCharacterDescription = entry.matchCharacterPersonality = false;
    entry.matchCharacterDepthPrompt = entry.matchScenario = entry.matchCreatorNotes = false;
    entry.caseSensitive = entry.matchWholeWords = entry.useGroupScoring = Field<bool>::null();
    entry.scanDepth = entry.sticky = entry.cooldown = entry.delay = Field<int>::null();
    entry.secondaryLogic = SecondaryLogic::AndAny;
    entry.order = defaultOrder;
    entry.position = Position::BeforeCharacter;
    entry.depth = defaultDepth;
    entry.role = Role::System;
    entry.delayUntilRecursion = RecursionDelay();
    entry.probability = certain;
    entry.groupWeight = defaultGroupWeight;
    entry.displayIndex = 0;
    return entry;
}

Activation Entry::activation() const
{
    if (constant.value())
        return Activation::Always;
    return vectorized.value() ? Activation::Meaning : Activation::Keys;
}

QString Entry::displayName() const
{
    constexpr qsizetype longestTitle = 120;
    if (QString name = unicode::excerpt(title.value(), longestTitle); !name.isEmpty())
        return name;
    for (const QString &key : keys.value()) {
        if (QString name = unicode::excerpt(key); !name.isEmpty())
            return name;
    }
    if (QString name = unicode::excerpt(content.value(), 40); !name.isEmpty())
        return name;
    return QCoreApplication::translate("lorewright::Entry", "Untitled entry");
}

} // namespace lorewright
