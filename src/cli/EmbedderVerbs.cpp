#include "cli/EmbedderVerbs.h"

#include "cli/SearchOptions.h"
#include "core/Json.h"

#include <QDir>
#include <QSettings>

namespace lorewright {

namespace {

using Kind = EmbedderSettings::Kind;

/// Fails unless the embedder works.
Result<ExitCode> report(Invocation &call, const EmbedderSettings &settings, const QString &advice = {})
{
    LW_TRY(const QString outcome, settings.kind == Kind::None
                                      ? EmbedderStatusVerb::tr("Search by meaning is off.")
                                      : settings.test());
    Json status = {{"embedder", json::fromText(settings.kindName())}};
    QString place;
    if (settings.kind == Kind::BuiltIn) {
        place = QDir::toNativeSeparators(settings.modelFolder());
        status["folder"] = json::fromText(place);
    } else if (settings.kind == Kind::Server) {
        place = settings.server.baseUrl;
        status.update(
            {{"base_url", json::fromText(place)}, {"model", json::fromText(settings.server.model)}});
    }
    if (call.wantsJson())
        call.print(status);
    else
        call.print(QStringList{place, outcome, advice}.join(u'\n').trimmed());
    return ExitCode::Done;
}

Result<ExitCode> adopt(Invocation &call, const EmbedderSettings &settings)
{
    LW_CHECK(
        report(call, settings,
               settings.kind == Kind::None
                   ? QString()
                   : EmbedderStatusVerb::tr("The verb “index” prepares a library for search by meaning.")));
    QSettings preferences;
    settings.save(preferences);
    preferences.sync();
    if (preferences.status() != QSettings::NoError)
        return failure(ErrorKind::System, EmbedderStatusVerb::tr("The choice cannot be saved in %1.")
                                              .arg(QDir::toNativeSeparators(preferences.fileName())));
    return ExitCode::Done;
}

} // namespace

Verb::Declaration EmbedderInstallVerb::declare() const
{
    return {u"embedder install"_s,
            {},
            tr("Download the built-in model for search by meaning (91 MB), and use it."),
            0,
            0,
            {{u"from"_s, tr("Use the model in this folder instead, where it is."), tr("DIR")}}};
}

Result<ExitCode> EmbedderInstallVerb::run(Invocation &call) const
{
    EmbedderSettings settings = storedEmbedder();
    settings.kind = Kind::BuiltIn;
    settings.folder.clear();
    if (call.options().isSet(u"from"_s))
        settings.folder = QDir(call.options().value(u"from"_s)).absolutePath();
    else
        LW_CHECK(EmbedderSettings::download(notingProgress(call, tr("Downloading"))));
    return adopt(call, settings);
}

Verb::Declaration EmbedderServerVerb::declare() const
{
    return {u"embedder server"_s,
            {},
            tr("Use an OpenAI-compatible server for search by meaning."),
            0,
            0,
            {{u"base-url"_s, tr("Such as http://localhost:11434/v1. A key comes from LOREWRIGHT_API_KEY."),
              tr("URL")},
             {u"model"_s, tr("The embedding model, if the server has several."), tr("NAME")}}};
}

Result<ExitCode> EmbedderServerVerb::run(Invocation &call) const
{
    if (!call.options().isSet(u"base-url"_s))
        return failure(ErrorKind::Input, tr("Name the server with --base-url."));
    EmbedderSettings settings = storedEmbedder();
    settings.kind = Kind::Server;
    settings.server.baseUrl = call.options().value(u"base-url"_s);
    settings.server.model = call.options().value(u"model"_s);
    return adopt(call, settings);
}

Verb::Declaration EmbedderOffVerb::declare() const
{
    return {u"embedder off"_s, {}, tr("Search by words alone."), 0, 0, {}};
}

Result<ExitCode> EmbedderOffVerb::run(Invocation &call) const
{
    EmbedderSettings settings = storedEmbedder();
    settings.kind = Kind::None;
    return adopt(call, settings);
}

Verb::Declaration EmbedderStatusVerb::declare() const
{
    return {u"embedder status"_s, {}, tr("Say which embedder is in use, and test it."), 0, 0, {}};
}

Result<ExitCode> EmbedderStatusVerb::run(Invocation &call) const
{
    return report(call, storedEmbedder());
}

} // namespace lorewright
