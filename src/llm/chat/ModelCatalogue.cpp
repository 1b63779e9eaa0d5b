#include "llm/chat/ModelCatalogue.h"

#include "core/Json.h"
#include "core/Literals.h"

#include <QCoreApplication>
#include <QUrlQuery>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::ModelCatalogue)
};

int sizeIn(const Json &value)
{
    for (const char *name : {"n_ctx", "context_length", "max_input_tokens", "max_model_len", "value"}) {
        if (const auto size = json::toInt(json::member(value, name)))
            return std::max(0, *size);
    }
    for (const char *name : {"default_generation_settings", "config", "loaded_instances"}) {
        const Json &inner = json::member(value, name);
        if (inner.is_structured() && !inner.empty())
            return sizeIn(inner.is_array() ? inner.front() : inner);
    }
    return 0;
}

} // namespace

Result<QList<ListedModel>> listModels(ModelServer &server, const Progress &progress)
{
    constexpr int mostPages = 50;
    QList<ListedModel> models;
    QUrl url = server.urlOf(u"/models"_s);
    for (int page = 0; page < mostPages; ++page) {
        LW_TRY(const Json list, server.get(url, progress));
        const Json &data = json::member(list, "data");
        if (!data.is_array() && !list.contains("object"))
            return failure(
                ErrorKind::System,
                Text::tr("%1 gives no list of models. Check the address, or type the model’s name.")
                    .arg(serverName(url)));
        for (const Json &model : data) {
            if (const QString id = json::textIn(model, "id"); !id.isEmpty())
                models.append({id, sizeIn(model)});
        }
        if (json::member(list, "has_more") != true)
            break;
        QUrlQuery query(url);
        query.removeAllQueryItems(u"after_id"_s);
        query.addQueryItem(u"after_id"_s, json::textIn(list, "last_id"));
        url.setQuery(query);
    }
    std::ranges::sort(models, {}, &ListedModel::id);
    return models;
}

int askContextSize(ModelServer &server, const ServerPreset &preset, const Progress &progress)
{
    const QString &wanted = server.connection().model;
    if (!preset.contextPath.isEmpty()) {
        const Json answer = server.get(server.rootUrlOf(preset.contextPath), progress).value_or(Json());
        if (const int size = sizeIn(answer); size > 0)
            return size;
        for (const Json &model : json::member(answer, "models")) {
            if (const QString name = json::textIn(model, "name");
                name == wanted || name == wanted + u":latest"_s || json::textIn(model, "key") == wanted)
                return sizeIn(model);
        }
    }
    for (const ListedModel &model : listModels(server, progress).value_or(QList<ListedModel>())) {
        if (model.id == wanted)
            return model.contextSize;
    }
    return 0;
}

} // namespace lorewright
