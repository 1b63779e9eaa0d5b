#include "cli/ModelOptions.h"

#include "core/Literals.h"

#include <QCoreApplication>
#include <QSettings>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::ModelOptions)
};

QString presetIds()
{
    QStringList ids;
    for (const ServerPreset &preset : ServerPreset::all())
        ids.append(preset.id);
    return ids.join(u", ");
}

} // namespace

Result<> readCount(const QCommandLineParser &options, const QString &name, int &into)
{
    if (!options.isSet(name))
        return {};
    into = options.value(name).toInt();
    if (into <= 0)
        return failure(ErrorKind::Input, Text::tr("--%1 must be a whole number above 0.").arg(name));
    return {};
}

QList<QCommandLineOption> modelOptions()
{
    return {
        {u"server"_s, Text::tr("The kind of server: %1.").arg(presetIds()), Text::tr("ID")},
        {u"base-url"_s, Text::tr("Such as http://127.0.0.1:8080/v1. A key comes from LOREWRIGHT_API_KEY."),
         Text::tr("URL")},
        {u"model"_s, Text::tr("The model, if the server has several."), Text::tr("NAME")},
        {u"context"_s, Text::tr("The size of its context, if the server does not say."), Text::tr("TOKENS")},
        {u"max-tokens"_s, Text::tr("The longest reply."), Text::tr("TOKENS")}};
}

Result<ModelSettings> modelFromOptions(const QCommandLineParser &options, bool isNeeded)
{
    ModelSettings model = ModelSettings::load(QSettings());
    if (options.isSet(u"server"_s) || options.isSet(u"base-url"_s)) {
        const auto preset = options.isSet(u"server"_s) ? ServerPreset::find(options.value(u"server"_s))
                                                       : ServerPreset::custom();
        if (!preset)
            return failure(ErrorKind::Input, Text::tr("--server must be one of: %1.").arg(presetIds()));
        // What was set for another server does not apply.
        model = {.server = {.key = model.server.key}, .isLoreOn = model.isLoreOn};
        model.adopt(*preset);
    }
    if (options.isSet(u"base-url"_s))
        model.server.baseUrl = options.value(u"base-url"_s);
    if (options.isSet(u"model"_s))
        model.server.model = options.value(u"model"_s);
    LW_CHECK(readCount(options, u"context"_s, model.contextSize));
    LW_CHECK(readCount(options, u"max-tokens"_s, model.replyTokens));
    if (isNeeded && !model.isSetUp())
        return failure(ErrorKind::Input,
                       Text::tr("No model is set up. Name a server with --server or --base-url, or choose "
                                "one in the window’s Model Settings."));
    return model;
}

} // namespace lorewright
