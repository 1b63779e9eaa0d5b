#pragma once

#include "core/ObjectReader.h"
#include "lore/Conversation.h"
#include "lore/scan/ScanSettings.h"

/// The JSON form of what goes into a scan. Scenario files, lore tests and the test bench share it.
namespace lorewright::scan_json {

void read(ObjectReader &object, std::string_view name, Profile &profile);
/// From the members "profile", "sillytavern" and "classic".
void read(ObjectReader &object, ScanSettings &into);
void read(ObjectReader &settings, SillyTavernSettings &into);
void read(ObjectReader &settings, ClassicSettings &into);
/// From the members "character" and "user".
void read(ObjectReader &object, Participants &into);
void read(ObjectReader &book, Attachment &into);
void read(ObjectReader &message, Message &into);
void read(ObjectReader &turn, Turn &into);

Json write(const ScanSettings &settings);
Json write(const SillyTavernSettings &settings);
Json write(const ClassicSettings &settings);
Json write(const Participants &participants);
Json write(const Attachment &attachment);
Json write(const Message &message);
Json write(const Turn &turn);

} // namespace lorewright::scan_json
