#include "formats/text/YamlTree.h"

#include "core/Limits.h"
#include "core/Unicode.h"

#include <QCoreApplication>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <bit>
#include <map>
#include <sstream>

namespace lorewright::yaml {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Yaml)
};

/// Line breaks in front keep the parser from guessing another encoding from the first bytes.
constexpr int linesAdded = 2;

/// yaml-cpp gives the escapes \_ and \N as single bytes, which are not UTF-8.
QString scalarText(const std::string &bytes)
{
    QByteArray mended;
    mended.reserve(qsizetype(bytes.size()));
    int following = 0;
    for (const char c : bytes) {
        const int leadingOnes = std::countl_one(uchar(c));
        if (following == 0 && (uchar(c) == 0xA0 || uchar(c) == 0x85))
            mended += '\xC2';
        following = leadingOnes == 1 ? std::max(following - 1, 0) : std::max(leadingOnes - 1, 0);
        mended += c;
    }
    return unicode::fromUtf8(mended);
}

/// Receives yaml-cpp's events, which is why its methods are named in that library's style.
/// It can stop the parser only by throwing.
class TreeBuilder final : public YAML::EventHandler
{
public:
    TreeBuilder(qsizetype firstLine, qint64 aliasBytes)
        : m_firstLine(firstLine)
        , m_aliasBytes(aliasBytes)
    {}

    Node take() { return std::exchange(m_root, {}); }
    qsizetype lineOf(const YAML::Mark &mark) const
    {
        return m_firstLine + std::max(mark.line - linesAdded, 0);
    }

    qsizetype lastLine() const { return std::max(m_lastLine, m_firstLine); }

    void OnDocumentStart(const YAML::Mark &) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        add({{.line = lineOf(mark)}}, anchor);
    }
    void OnScalar(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                  const std::string &text) override
    {
        const bool isPlain =
            tag == "?" || tag.ends_with(":int") || tag.ends_with(":float") || tag.ends_with(":bool");
        add({{.kind = isPlain ? Node::Kind::Plain : Node::Kind::Quoted,
              .text = scalarText(text),
              .line = lineOf(mark)},
             std::ssize(text) + 1},
            anchor);
    }
    void OnAlias(const YAML::Mark &, YAML::anchor_t anchor) override { add(copyOf(m_anchored[anchor]), 0); }
    void OnSequenceStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override
    {
        open(Node::Kind::List, mark, anchor);
    }
    void OnMapStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override
    {
        open(Node::Kind::Map, mark, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override
    {
        QList<Node> &items = m_open.back().first.node.items;
        QList<Node> members;
        members.reserve(items.size() / 2);
        for (qsizetype at = 0; at + 1 < items.size(); at += 2) {
            Node &member = members.emplace_back(std::move(items[at + 1]));
            member.name = nameOf(items[at]);
            member.line = items[at].line;
        }
        items = std::move(members);
        close();
    }

private:
    struct Weighed {
        Node node;
        qint64 weight = 1; ///< About the bytes that it takes to write without aliases.
        int height = 0;
    };

    static QString nameOf(const Node &key)
    {
        if (key.kind == Node::Kind::List || key.kind == Node::Kind::Map)
            throw Fault{Text::tr("The YAML has an error at line %1: a name is a list or a map. Put text that "
                                 "starts with a bracket in quotes.")
                            .arg(key.line)};
        return key.isScalar() ? key.text : u"null"_s;
    }

    static Fault tooDeep()
    {
        return {Text::tr("The YAML is nested deeper than the limit of %1 levels.").arg(limits::nesting),
                true};
    }

    /// Aliases of aliases can make a few lines stand for gigabytes.
    Weighed copyOf(const Weighed &anchored)
    {
        m_copied += anchored.weight;
        if (m_copied > m_aliasBytes)
            throw Fault{Text::tr("The YAML’s aliases stand for more than the limit of %1 MiB.")
                            .arg(m_aliasBytes / limits::mebibyte),
                        true};
        return anchored;
    }

    void open(Node::Kind kind, const YAML::Mark &mark, YAML::anchor_t anchor)
    {
        if (std::ssize(m_open) >= limits::nesting)
            throw tooDeep();
        m_open.emplace_back(Weighed{{.kind = kind, .line = lineOf(mark)}, 1, 1}, anchor);
    }

    void close()
    {
        auto [closed, anchor] = std::move(m_open.back());
        m_open.pop_back();
        add(std::move(closed), anchor);
    }

    void add(Weighed added, YAML::anchor_t anchor)
    {
        if (std::ssize(m_open) + added.height > limits::nesting)
            throw tooDeep();
        m_lastLine = std::max(m_lastLine, added.node.line);
        if (anchor != 0)
            m_anchored[anchor] = copyOf(added);
        if (m_open.empty()) {
            m_root = std::move(added.node);
            return;
        }
        Weighed &parent = m_open.back().first;
        parent.weight += added.weight;
        parent.height = std::max(parent.height, added.height + 1);
        parent.node.items.append(std::move(added.node));
    }

    qsizetype m_firstLine;
    qsizetype m_lastLine = 0;
    qint64 m_aliasBytes;
    std::vector<std::pair<Weighed, YAML::anchor_t>> m_open;
    std::map<YAML::anchor_t, Weighed> m_anchored;
    qint64 m_copied = 0;
    Node m_root;
};

} // namespace

tl::expected<Document, Fault> parseTree(QByteArrayView text, qsizetype firstLine, qint64 aliasBytes)
{
    // Without the mark of the document's end, a quote that is never closed would swallow the rest without a
    // word.
    std::istringstream stream(std::string(linesAdded, '\n') + std::string(text.begin(), text.end())
                              + (text.endsWith('\n') ? "...\n" : ""));
    TreeBuilder builder(firstLine, aliasBytes);
    try {
        YAML::Parser parser(stream);
        parser.HandleNextDocument(builder);
        return Document{builder.take(), bool(parser)};
    } catch (const Fault &fault) {
        return tl::make_unexpected(fault);
    } catch (const YAML::Exception &error) {
        if (error.msg == YAML::ErrorMsg::DOC_IN_SCALAR || error.msg == YAML::ErrorMsg::EOF_IN_SCALAR)
            return tl::make_unexpected(
                Fault{Text::tr("The YAML has a quote that is never closed, at or after line %1.")
                          .arg(builder.lastLine())});
        return tl::make_unexpected(Fault{Text::tr("The YAML has an error at line %1: %2.")
                                             .arg(builder.lineOf(error.mark))
                                             .arg(unicode::excerpt(unicode::fromUtf8(error.msg)))});
    }
}

} // namespace lorewright::yaml
