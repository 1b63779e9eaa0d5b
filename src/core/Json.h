#pragma once

#include "core/JsonFwd.h"

#include <QStringList>

#include <nlohmann/json.hpp>

#include <optional>
#include <string_view>

/// Checked access to JSON values. nlohmann's own getters throw on a wrong type and truncate numbers.
namespace lorewright::json {

/// The member of that name, or nullptr if there is none or `object` is no object.
const Json *find(const Json &object, std::string_view name);
/// The member of that name, or null.
const Json &member(const Json &object, std::string_view name);

std::optional<bool> toBool(const Json &value);
std::optional<double> toNumber(const Json &value);
/// A whole number that a double holds exactly, also when it is written as 3.0.
std::optional<qint64> toInteger(const Json &value);
std::optional<int> toInt(const Json &value);
std::optional<QString> toText(const Json &value);
/// An array that holds only strings.
std::optional<QStringList> toTextList(const Json &value);

/// The member of that name if it is a string, and otherwise nothing.
QString textIn(const Json &object, std::string_view name);

Json fromText(QStringView text);
Json fromTextList(const QStringList &texts);
/// Writes whole numbers without a fraction, as JavaScript does.
Json fromNumber(double number);

/// Gathers an object's members in linear time. Json's own insertion searches and copies them all.
class ObjectBuilder
{
public:
    void add(std::string name, Json value) { m_members.emplace_back(std::move(name), std::move(value)); }
    /// The first member of that name, or nullptr.
    Json *find(std::string_view name);
    /// Leaves one member per name: the last value, in the first one's place.
    void mergeRepeatedNames();
    Json take();

private:
    std::vector<std::pair<std::string, Json>> m_members;
};

QByteArray compact(const Json &value);
QByteArray indented(const Json &value, int spaces = 2);

} // namespace lorewright::json
