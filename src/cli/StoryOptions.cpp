#include "cli/StoryOptions.h"

#include "core/Literals.h"
#include "lore/tokens/Tokenizer.h"

#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::StoryOptions)
};

} // namespace

QList<QCommandLineOption> storyOptions()
{
    return {
        {u"var"_s, Text::tr("Set a variable of the story. Repeat it for several."), Text::tr("NAME=VALUE")},
        {u"stage"_s, Text::tr("The stage of the story."), Text::tr("NAME")},
        {u"time"_s, Text::tr("The time in the story."), Text::tr("NUMBER")}};
}

Result<> applyStoryOptions(const Invocation &call, StoryState &story)
{
    for (const QCommandLineOption &option : storyOptions()) {
        for (const QString &value : call.options().values(option))
            LW_CHECK(setInStory(story, option.names().first(), value));
    }
    return {};
}

Result<> setInStory(StoryState &story, const QString &what, const QString &value)
{
    if (what == u"stage") {
        story.stage = value.trimmed();
    } else if (what == u"time") {
        if (!value.trimmed().isEmpty() && !storyNumber(value))
            return failure(ErrorKind::Input,
                           Text::tr("The story’s time must be a number, and “%1” is none.").arg(value));
        story.time = storyNumber(value);
    } else {
        if (!value.contains(u'=') || value.section(u'=', 0, 0).trimmed().isEmpty())
            return failure(ErrorKind::Input,
                           Text::tr("A variable is set as NAME=VALUE, not as “%1”.").arg(value));
        story.set(value.section(u'=', 0, 0), value.section(u'=', 1));
    }
    return {};
}

QCommandLineOption tokenizerOption()
{
    return {u"tokenizer"_s, Text::tr("Count tokens exactly, with this tokenizer.json."), Text::tr("FILE")};
}

Result<std::shared_ptr<const Tokenizer>> tokenizerAt(const QString &path)
{
    return path.isEmpty() ? nullptr : Tokenizer::load(path);
}

} // namespace lorewright
