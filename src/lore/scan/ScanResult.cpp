#include "lore/scan/ScanResult.h"

#include "core/Literals.h"

namespace lorewright {

QString PromptSection::text() const
{
    QStringList texts;
    for (const PromptPiece &piece : pieces)
        texts.append(piece.text);
    return texts.join(separator);
}

QString ScanResult::promptText() const
{
    QStringList texts;
    for (const PromptSection &section : prompt)
        texts.append(section.text());
    return texts.join(u"\n\n");
}

void ScanResult::addToPrompt(const Placement &placement, PromptPiece piece)
{
    auto section = std::partition_point(prompt.begin(), prompt.end(), [&](const PromptSection &other) {
        return other.placement < placement;
    });
    if (section == prompt.end() || section->placement != placement)
        section = prompt.insert(section, {placement, {}, profile == Profile::Classic ? u"\n\n"_s : u"\n"_s});
    section->pieces.append(std::move(piece));
}

} // namespace lorewright
