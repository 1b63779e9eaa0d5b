#include "formats/cards/CardPlay.h"

#include "core/Json.h"
#include "formats/LenientValues.h"
#include "lore/EntryJson.h"

namespace lorewright {

CardPlay CardPlay::of(const CharacterCard &card)
{
    const Json kept = keptMembers(card.kept);
    const Json &extensions = json::member(kept.contains("data") ? kept["data"] : kept, "extensions");
    const Json &note = json::member(extensions, "depth_prompt");
    const QString role = json::textIn(note, "role");
    CardPlay play = {json::textIn(extensions, "world")};
    play.noteDepth =
        json::toInt(lenientNumber(json::member(note, "depth")).value_or(Json())).value_or(play.noteDepth);
    play.noteSpeaker = role == u"user"        ? Speaker::User
                       : role == u"assistant" ? Speaker::Assistant
                                              : Speaker::System;
    return play;
}

} // namespace lorewright
