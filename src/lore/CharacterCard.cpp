#include "lore/CharacterCard.h"

#include "core/Literals.h"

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
    return u"%1's Lorebook"_s.arg(characterName);
}

} // namespace lorewright
