#include "formats/text/Yaml.h"

#include "core/Json.h"
#include "core/Limits.h"
#include "core/Unicode.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <sstream>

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

/// Receives yaml-cpp's events, which is why its methods are named in that library's style.
/// It can stop the parser only by throwing.
class ValueBuilder final : public YAML::EventHandler
{
public:
    Json take() { return std::move(m_root); }

    void OnDocumentStart(const YAML::Mark &) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark &, YAML::anchor_t anchor) override { add({nullptr, 1}, anchor); }

    void OnScalar(const YAML::Mark &, const std::string &tag, YAML::anchor_t anchor,
                  const std::string &text) override
    {
        add({tag == "?" ? plainScalar(text) : json::fromText(unicode::fromUtf8(text)), std::ssize(text) + 1},
            anchor);
    }

    void OnAlias(const YAML::Mark &, YAML::anchor_t anchor) override { add(copyOf(m_anchored[anchor]), 0); }

    void OnSequenceStart(const YAML::Mark &, const std::string &, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override
    {
        open(anchor);
    }

    void OnMapStart(const YAML::Mark &, const std::string &, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override
    {
        open(anchor);
    }

    void OnSequenceEnd() override { close(); }

    void OnMapEnd() override
    {
        Json &items = m_open.back().first.value;
        json::ObjectBuilder members;
        for (size_t at = 0; at + 1 < items.size(); at += 2)
            members.add(nameOf(items[at]), std::move(items[at + 1]));
        members.mergeRepeatedNames();
        items = members.take();
        close();
    }

private:
    struct Node {
        Json value;
        qint64 weight = 1; ///< About the bytes that it takes to write without aliases.
        int height = 0;
    };

    static std::string nameOf(const Json &key)
    {
        // Writing a collection out would double its escapes with each level of such keys.
        if (key.is_structured())
            throw YAML::ParserException(YAML::Mark::null_mark(), "a name is a list or a map");
        return key.is_string() ? key.get<std::string>() : key.dump();
    }

    static Fault tooDeep()
    {
        return {Text::tr("The YAML is nested deeper than the limit of %1 levels.").arg(limits::nesting),
                true};
    }

    /// Aliases of aliases can make a few lines stand for gigabytes.
    Node copyOf(const Node &node)
    {
        m_copied += node.weight;
        if (m_copied > limits::yamlBytes) {
            throw Fault{Text::tr("The YAML’s aliases stand for more than the limit of %1 MiB.")
                            .arg(limits::yamlBytes / limits::mebibyte),
                        true};
        }
        return node;
    }

    void open(YAML::anchor_t anchor)
    {
        if (std::ssize(m_open) >= limits::nesting)
            throw tooDeep();
        m_open.emplace_back(Node{Json::array(), 1, 1}, anchor);
    }

    void close()
    {
        auto [node, anchor] = std::move(m_open.back());
        m_open.pop_back();
        add(std::move(node), anchor);
    }

    void add(Node node, YAML::anchor_t anchor)
    {
        if (std::ssize(m_open) + node.height > limits::nesting)
            throw tooDeep();
        if (anchor != 0)
            m_anchored[anchor] = copyOf(node);
        if (m_open.empty()) {
            m_root = std::move(node.value);
            return;
        }
        Node &parent = m_open.back().first;
        parent.weight += node.weight;
        parent.height = std::max(parent.height, node.height + 1);
        parent.value.push_back(std::move(node.value));
    }

    std::vector<std::pair<Node, YAML::anchor_t>> m_open;
    std::map<YAML::anchor_t, Node> m_anchored;
    qint64 m_copied = 0;
    Json m_root;
};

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

} // namespace

tl::expected<Json, Fault> parse(QByteArrayView text, qsizetype firstLine)
{
    if (text.size() > limits::yamlBytes) {
        return tl::make_unexpected(Fault{Text::tr("The YAML at line %1 is longer than the limit of %2 MiB.")
                                             .arg(firstLine)
                                             .arg(limits::yamlBytes / limits::mebibyte),
                                         true});
    }
    // The line break keeps the parser from guessing another encoding from the first bytes.
    std::istringstream stream("\n\n" + std::string(text.begin(), text.end()));
    ValueBuilder builder;
    try {
        YAML::Parser(stream).HandleNextDocument(builder);
    } catch (const Fault &fault) {
        return tl::make_unexpected(fault);
    } catch (const YAML::Exception &error) {
        return tl::make_unexpected(Fault{Text::tr("The YAML has an error at line %1: %2.")
                                             .arg(firstLine + std::max(error.mark.line - 2, 0))
                                             .arg(unicode::excerpt(unicode::fromUtf8(error.msg)))});
    }
    return builder.take();
}

QByteArray write(const Json &value)
{
    return asLines(value, {});
}

} // namespace lorewright::yaml
