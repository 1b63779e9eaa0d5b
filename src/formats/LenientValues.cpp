#include "formats/LenientValues.h"

#include "core/Json.h"
#include "core/Unicode.h"
#include "lore/keys/KeyList.h"

#include <QCoreApplication>

#include <cmath>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::LenientValues)
};

template<class T>
bool holds(const EntryField &field)
{
    return std::holds_alternative<EntryMember<T>>(field.member);
}

std::optional<Json> asFlag(const Json &value)
{
    const auto flag = lenientBool(value);
    return flag ? std::make_optional<Json>(*flag) : std::nullopt;
}

std::optional<Json> asTextList(const Json &value)
{
    if (const auto text = json::toText(value))
        return json::fromTextList(splitKeys(*text, KeySeparators::Comma));
    if (value.is_number())
        return Json::array({value.dump()});
    if (!value.is_array())
        return std::nullopt;
    Json items = Json::array();
    for (const Json &item : value) {
        if (item.is_structured())
            return std::nullopt;
        if (!item.is_null())
            items.push_back(item.is_string() ? item : Json(item.dump()));
    }
    return items;
}

std::optional<Json> asPosition(const Json &value)
{
    if (const auto name = json::toText(value); name == u"before_char" || name == u"after_char")
        return Json(int(name == u"before_char" ? Position::BeforeCharacter : Position::AfterCharacter));
    return lenientNumber(value);
}

std::optional<Json> asCharacterFilter(const Json &value)
{
    if (!value.is_object())
        return std::nullopt;
    Json filter = value;
    for (const auto &member : filter.items()) {
        const bool isList = member.key() == "names" || member.key() == "tags";
        if (isList || member.key() == "isExclude")
            member.value() =
                (isList ? asTextList(member.value()) : asFlag(member.value())).value_or(member.value());
    }
    return filter;
}

} // namespace

std::optional<bool> lenientBool(const Json &value)
{
    if (value.is_boolean())
        return value.get<bool>();
    const QString text = value.is_number() ? QString::number(value.get<double>())
                                           : json::toText(value).value_or(QString()).trimmed().toLower();
    if (text == u"true" || text == u"1")
        return true;
    if (text == u"false" || text == u"0")
        return false;
    return std::nullopt;
}

std::optional<Json> lenientNumber(const Json &value)
{
    if (value.is_number())
        return std::make_optional<Json>(value);
    bool isNumber = false;
    const double number = json::toText(value).value_or(QString()).toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::make_optional<Json>(json::fromNumber(number))
                                             : std::nullopt;
}

std::optional<Json> convertForField(const EntryField &field, const Json &value)
{
    if (holds<bool>(field))
        return asFlag(value);
    if (holds<QString>(field))
        return value.is_number() ? std::make_optional<Json>(value.dump()) : std::nullopt;
    if (holds<QStringList>(field))
        return asTextList(value);
    if (holds<Position>(field))
        return asPosition(value);
    if (holds<CharacterFilter>(field))
        return asCharacterFilter(value);
    if (holds<RecursionDelay>(field) && !lenientNumber(value))
        return asFlag(value);
    return lenientNumber(value);
}

std::optional<Json> coerceLikeJavaScript(const EntryField &field, const Json &value)
{
    if (holds<bool>(field))
        return Json(json::toNumber(value) != 0.0 && json::toText(value) != QString());
    if (holds<QStringList>(field) && value.is_array()) {
        // An item that is no text still counts as a key, one that never matches.
        Json items = value;
        std::replace_if(items.begin(), items.end(), [](const Json &item) { return !item.is_string(); }, "");
        return items;
    }
    auto number = lenientNumber(value);
    if (number && (holds<int>(field) || holds<RecursionDelay>(field)))
        return Json(std::ceil(number->get<double>()));
    return holds<double>(field) ? number : std::nullopt;
}

QString showValue(const Json &value)
{
    return unicode::excerpt(unicode::fromUtf8(json::compact(value)), 40);
}

QString describeConversion(const QString &name, const Json &from, const Json &to)
{
    return Text::tr("“%1” was %2 and is now %3.").arg(name, showValue(from), showValue(to));
}

QString describeUidChange(const Json &written)
{
    return written.is_null()
               ? Text::tr("It had no uid.")
               : Text::tr("Its uid was %1, which is taken or not valid.").arg(showValue(written));
}

} // namespace lorewright
