#include "llm/chat/ServerPreset.h"

#include "core/Literals.h"

namespace lorewright {

ServerPreset ServerPreset::custom()
{
    return {.id = "custom"_L1, .label = tr("Another OpenAI-compatible server"), .contextPath = "/props"_L1};
}

QList<ServerPreset> ServerPreset::all()
{
    constexpr ModelApi openAi = ModelApi::OpenAi;
    // Otherwise OpenRouter drops the middle of a long prompt, lore included.
    const QByteArray keepMiddle = R"({"plugins":[{"id":"context-compression","enabled":false}]})";
    return {{"llama.cpp"_L1, u"llama.cpp"_s, "http://127.0.0.1:8080/v1"_L1, openAi, false, {}, "/props"_L1},
            {"ollama"_L1, u"Ollama"_s, "http://localhost:11434/v1"_L1, openAi, false, {}, "/api/ps"_L1},
            {"koboldcpp"_L1,
             u"KoboldCpp"_s,
             "http://localhost:5001/v1"_L1,
             openAi,
             false,
             {},
             "/api/extra/true_max_context_length"_L1,
             "/api/extra/abort"_L1},
            {"lm-studio"_L1,
             u"LM Studio"_s,
             "http://localhost:1234/v1"_L1,
             openAi,
             false,
             {},
             "/api/v1/models"_L1},
            {"openai"_L1,
             u"OpenAI"_s,
             "https://api.openai.com/v1"_L1,
             openAi,
             true,
             {.namesCompletionTokens = true}},
            {"anthropic"_L1, u"Anthropic"_s, "https://api.anthropic.com/v1"_L1, ModelApi::Anthropic, true},
            {"openrouter"_L1,
             u"OpenRouter"_s,
             "https://openrouter.ai/api/v1"_L1,
             openAi,
             true,
             {.extras = keepMiddle}},
            {"gemini"_L1, u"Gemini"_s, "https://generativelanguage.googleapis.com/v1beta/openai"_L1, openAi,
             true},
            {"deepseek"_L1,
             u"DeepSeek"_s,
             "https://api.deepseek.com"_L1,
             openAi,
             true,
             {.jsonStep = JsonStep::Loose}},
            {"azure"_L1,
             u"Azure OpenAI"_s,
             "https://RESOURCE.openai.azure.com/openai/v1"_L1,
             openAi,
             true,
             {.namesCompletionTokens = true}},
            custom()};
}

std::optional<ServerPreset> ServerPreset::find(const QString &id)
{
    for (const ServerPreset &preset : all()) {
        if (preset.id == id)
            return preset;
    }
    return std::nullopt;
}

} // namespace lorewright
