#include "llm/chat/JsonAnswer.h"

#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace lorewright {

namespace {

/// The length of the object or list that starts the text; 0 if it never closes.
qsizetype balancedLength(QByteArrayView text)
{
    int depth = 0;
    bool isInString = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"')
            isInString = !isInString;
        else if (isInString)
            at += int(c == '\\');
        else if (c == '{' || c == '[')
            ++depth;
        else if ((c == '}' || c == ']') && --depth == 0)
            return at + 1;
    }
    return 0;
}

Result<Json> firstValueIn(const QByteArray &text)
{
    Result<Json> value = failure(ErrorKind::Input, u"There is no whole JSON value in it."_s);
    for (qsizetype at = 0; at < text.size() && !value; ++at) {
        if (text[at] != '{' && text[at] != '[')
            continue;
        const qsizetype length = balancedLength(QByteArrayView(text).sliced(at));
        if (length == 0)
            break;
        value = json::parse(text.mid(at, length));
        at += length - 1;
    }
    return value;
}

Result<> validate(const QByteArray &value, const QByteArray &schemaText)
{
    using Adapter = valijson::adapters::NlohmannJsonAdapter;
    valijson::ValidationResults faults;
    try {
        const auto schemaJson = nlohmann::json::parse(schemaText.toStdString());
        const auto valueJson = nlohmann::json::parse(value.toStdString());
        valijson::Schema schema;
        valijson::SchemaParser().populateSchema(Adapter(schemaJson), schema);
        if (valijson::Validator().validate(schema, Adapter(valueJson), &faults))
            return {};
    } catch (const std::exception &fault) {
        return failure(ErrorKind::Input,
                       u"The schema cannot be used: %1"_s.arg(QString::fromUtf8(fault.what())));
    }
    valijson::ValidationResults::Error fault;
    faults.popError(fault);
    QString path;
    for (const std::string &step : fault.context)
        path += QString::fromStdString(step);
    return failure(ErrorKind::Input, u"At %1: %2"_s.arg(path, QString::fromStdString(fault.description)));
}

} // namespace

Result<QByteArray> checkedJsonIn(const QString &text, const QByteArray &schema)
{
    LW_TRY(const Json value, firstValueIn(text.toUtf8()));
    QByteArray compact = json::compact(value);
    LW_CHECK(validate(compact, schema));
    return compact;
}

} // namespace lorewright
