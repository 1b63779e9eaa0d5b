#include "lore/Conversation.h"

#include "core/Literals.h"

#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Conversation)
};

} // namespace

QString Participants::nameOf(Speaker speaker) const
{
    switch (speaker) {
    case Speaker::User:
        return userName;
    case Speaker::Assistant:
        return character.name;
    case Speaker::System:
        break;
    }
    return u"System"_s; // Keys can match it, so it is not translated.
}

QString triggerId(Trigger trigger)
{
    switch (trigger) {
    case Trigger::Continue:
        return u"continue"_s;
    case Trigger::Impersonate:
        return u"impersonate"_s;
    case Trigger::Swipe:
        return u"swipe"_s;
    case Trigger::Regenerate:
        return u"regenerate"_s;
    case Trigger::Quiet:
        return u"quiet"_s;
    case Trigger::Normal:
        break;
    }
    return u"normal"_s;
}

QString triggerLabel(Trigger trigger)
{
    switch (trigger) {
    case Trigger::Continue:
        return Text::tr("Continue");
    case Trigger::Impersonate:
        return Text::tr("Impersonate");
    case Trigger::Swipe:
        return Text::tr("Swipe");
    case Trigger::Regenerate:
        return Text::tr("Regenerate");
    case Trigger::Quiet:
        return Text::tr("Background task");
    case Trigger::Normal:
        break;
    }
    return Text::tr("Normal reply");
}

} // namespace lorewright
