#include "lore/CharacterCard.h"

#include <QCoreApplication>

namespace lorewright {

Character CardTexts::forScan() const
{
    return {.name = name,
            .tags = tags,
            .description = description,
            .personality = personality,
            .scenario = scenario,
            .depthPrompt = depthPrompt,
            .creatorNotes = creatorNotes};
}

QString embeddedBookName(const QString &characterName)
{
    // A plain apostrophe, as SillyTavern has it, and so that the name can be typed.
    return QCoreApplication::translate("lorewright::CharacterCard", "%1's Lorebook").arg(characterName);
}

} // namespace lorewright
