#include "formats/OwnPosition.h"

#include "core/Json.h"
#include "formats/OwnExtension.h"

#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::OwnPosition)
};

} // namespace

QString writeOwnPosition(Entry &entry, Json &owner)
{
    if (entry.position == Position::AtStart) {
        own_extension::slot(owner, "position") = "at_start";
        entry.position = Position::BeforeCharacter;
        return Text::tr(
            "SillyTavern cannot place it at the very start, and will put it before the character.");
    }
    if (entry.position != Position::AtEnd)
        return {};
    own_extension::slot(owner, "position") = "at_end";
    if (entry.depth.value() != 0)
        own_extension::slot(owner, "depth") = entry.depth.value();
    entry.position = Position::AtDepth;
    entry.depth = 0;
    return Text::tr("SillyTavern cannot place it at the very end, and will put it in the chat at depth 0.");
}

void readOwnPosition(Entry &entry, Json &owner)
{
    const auto noted = json::toText(own_extension::get(owner, "position"));
    if (noted != u"at_start" && noted != u"at_end")
        return;
    if (noted == u"at_start" && entry.position == Position::BeforeCharacter) {
        entry.position = Position::AtStart;
    } else if (noted == u"at_end" && entry.position == Position::AtDepth && entry.depth == 0) {
        entry.position = Position::AtEnd;
        entry.depth = json::toInt(own_extension::get(owner, "depth")).value_or(0);
    }
    own_extension::remove(owner, "position");
    own_extension::remove(owner, "depth");
}

} // namespace lorewright
