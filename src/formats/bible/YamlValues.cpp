#include "formats/bible/YamlValues.h"

#include <QRegularExpression>
#include <QSet>

namespace lorewright::yaml {

namespace {

constexpr auto mergeKey = "<<"_L1;

/// Such as 12:30, which is 750.
double inBaseSixty(const QString &digits)
{
    double sum = 0;
    for (const QString &part : digits.split(u':'))
        sum = sum * 60 + part.toDouble();
    return sum;
}

PropertyValue plainValue(const QString &text)
{
    static const QRegularExpression on(uR"(\A(?:yes|Yes|YES|true|True|TRUE|on|On|ON)\z)"_s);
    static const QRegularExpression off(uR"(\A(?:no|No|NO|false|False|FALSE|off|Off|OFF)\z)"_s);
    static const QRegularExpression whole(
        uR"(\A[-+]?(?:0b[01_]+|0x[\da-fA-F_]+|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*)\z)"_s);
    static const QRegularExpression decimal(
        uR"(\A(?:[-+]?\d[\d_]*(?:\.[\d_]*(?:[eE][-+]\d+)?|(?::[0-5]?\d)+\.[\d_]*)|\.\d[\d_]*(?:[eE][-+]\d+)?)\z)"_s);
    constexpr qsizetype longestNumber = 80;
    if (text.size() > longestNumber)
        return text;
    if (on.match(text).hasMatch() || off.match(text).hasMatch())
        return on.match(text).hasMatch();
    const bool isWhole = whole.match(text).hasMatch();
    if (!isWhole && !decimal.match(text).hasMatch())
        return text;

    const QString digits = QString(text).remove(u'_');
    if (digits.contains(u':')) {
        const bool isNegative = digits.startsWith(u'-');
        const double number = isNegative ? -inBaseSixty(digits.sliced(1)) : inBaseSixty(digits);
        constexpr double largestExact = 1e15;
        if (std::abs(number) > largestExact)
            return text;
        return isWhole ? PropertyValue(qint64(number)) : PropertyValue(number);
    }
    bool fits = false;
    const PropertyValue number =
        isWhole ? PropertyValue(digits.toLongLong(&fits, 0)) : PropertyValue(digits.toDouble(&fits));
    return fits ? number : text;
}

} // namespace

QMap<QString, Node> membersOf(const Node &map)
{
    QMap<QString, Node> merged;
    QMap<QString, Node> own;
    for (const Node &member : map.kind == Node::Kind::Map ? map.items : QList<Node>()) {
        const QList<Node> sources = member.kind == Node::Kind::List ? member.items : QList<Node>{member};
        if (member.name != mergeKey
            || !std::ranges::all_of(sources, [](const Node &each) { return each.kind == Node::Kind::Map; })) {
            own.insert(member.name, member);
            continue;
        }
        // Of several the first counts.
        std::for_each(sources.rbegin(), sources.rend(),
                      [&merged](const Node &source) { merged.insert(membersOf(source)); });
    }
    merged.insert(own);
    return merged;
}

PropertyValue valueOf(const Node &node)
{
    if (node.kind == Node::Kind::List) {
        PropertyList items;
        std::ranges::transform(node.items, std::back_inserter(items), valueOf);
        return items;
    }
    if (node.kind == Node::Kind::Map) {
        Properties fields;
        for (const Node &member : membersOf(node))
            fields.insert(member.name, valueOf(member));
        return fields;
    }
    if (node.kind == Node::Kind::Null)
        return {};
    return node.kind == Node::Kind::Plain ? plainValue(node.text) : node.text;
}

QList<Node> repeatedMembers(const Node &node)
{
    QList<Node> repeated;
    QSet<QString> names;
    for (const Node &item : node.items) {
        if (node.kind == Node::Kind::Map) {
            if (names.contains(item.name) && item.name != mergeKey)
                repeated.append(item);
            names.insert(item.name);
        }
        repeated += repeatedMembers(item);
    }
    return repeated;
}

} // namespace lorewright::yaml
