#include "formats/text/Yaml.h"

#include "core/Json.h"
#include "core/Limits.h"
#include "core/Unicode.h"
#include "formats/text/YamlTree.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace lorewright::yaml {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Yaml)
};

Json plainScalar(const std::string &text)
{
    if (text == "true" || text == "True" || text == "TRUE" || text == "false" || text == "False"
        || text == "FALSE")
        return text.size() == 4;
    constexpr size_t longestNumber = 32;
    if (text.size() <= longestNumber) {
        if (Json number = Json::parse(text, nullptr, false); number.is_number() && number.dump() == text)
            return number;
    }
    return json::fromText(unicode::fromUtf8(text));
}

Json toJson(const Node &node)
{
    if (node.kind == Node::Kind::Null)
        return nullptr;
    if (node.isScalar())
        return node.kind == Node::Kind::Plain ? plainScalar(unicode::toUtf8(node.text).toStdString())
                                              : json::fromText(node.text);
    Json items = Json::array();
    json::ObjectBuilder members;
    for (const Node &item : node.items) {
        if (node.kind == Node::Kind::Map)
            members.add(unicode::toUtf8(item.name).toStdString(), toJson(item));
        else
            items.push_back(toJson(item));
    }
    members.mergeRepeatedNames();
    return node.kind == Node::Kind::Map ? members.take() : items;
}

// yaml-cpp's own emitter leaves words such as "true" unquoted, and replaces some characters.

QByteArray scalarText(const std::string &utf8)
{
    static const QRegularExpression plain(
        uR"(\A(?!(?i:true|false|yes|no|on|off|null|y|n)\z)\p{L}([\p{L}\p{M}\p{N} _.'’()/-]*[\p{L}\p{M}\p{N}.)])?\z)"_s);
    if (plain.match(unicode::fromUtf8(utf8)).hasMatch())
        return QByteArray::fromStdString(utf8);
    // A JSON string is a YAML one, but YAML allows fewer characters in it unescaped.
    QString quoted;
    for (const QChar c : unicode::fromUtf8(json::compact(utf8))) {
        const char16_t unit = c.unicode();
        if ((unit >= 0x7F && unit < 0xA0) || unit == 0x2028 || unit == 0x2029 || unit == 0xFEFF
            || unit >= 0xFFFE)
            quoted += u"\\u%1"_s.arg(uint(unit), 4, 16, QChar(u'0'));
        else
            quoted += c;
    }
    return unicode::toUtf8(quoted);
}

/// A long name needs a mark before it, and its colon then goes after `lineBreak`.
QByteArray nameText(const std::string &name, const QByteArray &lineBreak)
{
    constexpr qsizetype longestUnmarked = 1000;
    const QByteArray text = scalarText(name);
    return (text.size() > longestUnmarked ? "? " + text + lineBreak : text) + ':';
}

QByteArray onOneLine(const Json &value)
{
    if (!value.is_structured())
        return value.is_string() ? scalarText(value.get_ref<const std::string &>()) : json::compact(value);
    QByteArrayList items;
    for (const auto &item : value.items())
        items.append((value.is_object() ? nameText(item.key(), " ") + ' ' : QByteArray())
                     + onOneLine(item.value()));
    return value.is_object() ? '{' + items.join(", ") + '}' : '[' + items.join(", ") + ']';
}

QByteArray asLines(const Json &value, const QByteArray &indent)
{
    if (!value.is_object() || value.empty())
        return onOneLine(value) + '\n';
    QByteArray lines;
    for (const auto &member : value.items()) {
        const bool nests = member.value().is_object() && !member.value().empty();
        lines += indent + nameText(member.key(), '\n' + indent) + (nests ? '\n' : ' ')
                 + asLines(member.value(), indent + "  ");
    }
    return lines;
}

/// To YAML 1.1 a number without a point, such as 1e+16, is a text.
QByteArray withPoint(QByteArray number)
{
    return number.contains('.') ? number : number.insert(number.indexOf('e'), ".0");
}

/// The first line has no indent, so that it can follow a list's dash.
void appendBlock(QByteArray &out, const Json &value, const QByteArray &indent)
{
    if (!value.is_structured() || value.empty()) {
        out += (value.is_number_float() ? withPoint(json::compact(value)) : onOneLine(value)) + '\n';
        return;
    }
    bool isFirst = true;
    for (const auto &item : value.items()) {
        out += std::exchange(isFirst, false) ? QByteArray() : indent;
        const bool nests = item.value().is_structured() && !item.value().empty();
        const QByteArray inner = value.is_object() && item.value().is_array() ? indent : indent + "  ";
        out += value.is_array()
                   ? QByteArray("- ")
                   : nameText(item.key(), '\n' + indent) + (nests ? '\n' + inner : QByteArray(" "));
        appendBlock(out, item.value(), inner);
    }
}

} // namespace

tl::expected<Json, Fault> parse(QByteArrayView text, qsizetype firstLine)
{
    if (text.size() > limits::yamlBytes) {
        return tl::make_unexpected(Fault{Text::tr("The YAML at line %1 is longer than the limit of %2 MiB.")
                                             .arg(firstLine)
                                             .arg(limits::yamlBytes / limits::mebibyte),
                                         true});
    }
    return parseTree(text, firstLine, limits::yamlBytes).map([](const Document &document) {
        return toJson(document.root);
    });
}

QByteArray write(const Json &value)
{
    return asLines(value, {});
}

QByteArray writeBlock(const Json &value)
{
    QByteArray text;
    appendBlock(text, value, {});
    return text;
}

} // namespace lorewright::yaml
