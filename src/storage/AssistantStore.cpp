#include "storage/AssistantStore.h"

namespace lorewright {

namespace {

ModelCall readCall(SqlRow &row)
{
    return {row.text(),    row.text(),    row.text(),    row.text(),   row.integer(),
            row.integer(), row.integer(), row.integer(), row.integer()};
}

std::string selectCalls(const char *texts, const char *rest)
{
    return QStringLiteral("SELECT phase, %1, problem, at, milliseconds, prompt_tokens, reply_tokens, id FROM "
                          "model_calls %2")
        .arg(QLatin1StringView(texts), QLatin1StringView(rest))
        .toStdString();
}

} // namespace

Result<QList<Exchange>> AssistantStore::exchanges(qint64 last) const
{
    return m_database.rows(
        "SELECT request, response, status, at FROM (SELECT * FROM assistant_exchanges ORDER BY id DESC LIMIT "
        "?) ORDER BY id",
        {last}, [](SqlRow &row) { return Exchange{row.text(), row.text(), row.text(), row.integer()}; });
}

Result<QList<ModelCall>> AssistantStore::calls() const
{
    return m_database.rows(selectCalls("'', ''", "ORDER BY id DESC"), {}, readCall);
}

Result<ModelCall> AssistantStore::call(qint64 id) const
{
    LW_TRY(const auto found, m_database.row(selectCalls("prompt, reply", "WHERE id = ?"), {id}, readCall));
    return found.value_or(ModelCall());
}

} // namespace lorewright
