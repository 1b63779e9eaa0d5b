#include "services/chat/ModelSettings.h"

#include "core/Literals.h"
#include "core/Unicode.h"
#include "services/chat/KeyStore.h"

#include <QSettings>

namespace lorewright {

namespace {

using namespace std::chrono_literals;

constexpr ModelServer::Patience hasty = {0, 10s, 0s};

/// Each member that is stored as it is, with its key.
void visitStored(auto &settings, auto visit)
{
    visit("model/preset", settings.presetId);
    visit("model/baseUrl", settings.server.baseUrl);
    visit("model/name", settings.server.model);
    visit("model/apiVersion", settings.server.apiVersion);
    visit("model/contextSize", settings.contextSize);
    visit("model/replyTokens", settings.replyTokens);
    visit("model/reasoningEffort", settings.sampling.reasoningEffort);
    visit("model/strictRoles", settings.strictRoles);
    visit("model/tokenizer", settings.tokenizerPath);
    visit("model/lore", settings.isLoreOn);
}

constexpr auto temperatureKey = "model/temperature";
constexpr auto topPKey = "model/topP";

} // namespace

ModelSettings ModelSettings::load(const QSettings &preferences)
{
    ModelSettings settings;
    visitStored(settings, [&]<class T>(const char *key, T &value) {
        value = preferences.value(key, value).template value<T>();
    });
    const auto number = [&](const char *key) {
        bool isNumber = false;
        const double value = preferences.value(key).toDouble(&isNumber);
        return isNumber ? std::optional(value) : std::nullopt;
    };
    settings.sampling.temperature = number(temperatureKey);
    settings.sampling.topP = number(topPKey);
    if (settings.replyTokens <= 0)
        settings.replyTokens = ModelSettings().replyTokens;
    settings.server.api = settings.preset().api;
    settings.server.key = KeyStore::keyInEnvironment();
    return settings;
}

void ModelSettings::save(QSettings &preferences) const
{
    visitStored(*this, [&](const char *key, const auto &value) { preferences.setValue(key, value); });
    for (const auto &[key, value] :
         {std::pair(temperatureKey, sampling.temperature), std::pair(topPKey, sampling.topP)}) {
        if (value)
            preferences.setValue(key, *value);
        else
            preferences.remove(key);
    }
}

ServerPreset ModelSettings::preset() const
{
    ServerPreset preset = ServerPreset::find(presetId).value_or(ServerPreset::custom());
    preset.quirks.strictRoles |= strictRoles;
    return preset;
}

void ModelSettings::adopt(const ServerPreset &preset)
{
    presetId = preset.id;
    server.baseUrl = preset.baseUrl;
    server.api = preset.api;
}

QString ModelSettings::name() const
{
    return server.model.trimmed().isEmpty() ? serverName(server.url()) : server.model;
}

Result<QList<ListedModel>> ModelSettings::listModels(const Progress &progress) const
{
    ModelServer asked(server, hasty);
    return lorewright::listModels(asked, progress);
}

int ModelSettings::askContextSize(const Progress &progress) const
{
    ModelServer asked(server, hasty);
    return lorewright::askContextSize(asked, preset(), progress);
}

Result<QString> ModelSettings::test(const Progress &progress) const
{
    ChatClient client(server, preset(), {0, 3min, 1min});
    ChatRequest request = {{{ChatMessage::Role::User, u"Greet me in one word."_s}}, 48, sampling};
    const ChatReply reply = client.complete(request, progress);
    if (reply.problem && reply.problem->kind != ChatProblem::Kind::CutOff)
        return failure(ErrorKind::System, reply.problem->message);

    const QString said = unicode::excerpt(reply.text.trimmed());
    QStringList lines = {said.isEmpty() ? tr("The connection works.")
                                        : tr("The connection works. The model says: %1").arg(said)};
    if (const int size = askContextSize(progress); size > 0)
        lines.append(tr("Its context has %L1 tokens.").arg(size));
    else if (contextSize <= 0)
        lines.append(tr("The server does not say how large the context is, so %L1 tokens are assumed.")
                         .arg(usualContextSize));
    if (!reply.refusedFields.isEmpty())
        lines.append(tr("It does not take %1, so requests go without.").arg(reply.refusedFields.join(u", ")));

    request.maxTokens = 256;
    const ChatReply structured = client.completeJson(
        request,
        {u"greeting"_s,
         R"({"type":"object","properties":{"greeting":{"type":"string"}},"required":["greeting"],"additionalProperties":false})"},
        progress);
    lines.append(
        structured.problem
            ? tr("Asking for JSON failed. Chat will work, but the assistant and the Assist menu may not. %1")
                  .arg(structured.problem->message)
            : tr("It can answer in JSON."));
    return lines.join(u'\n');
}

} // namespace lorewright
