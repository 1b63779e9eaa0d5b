#include "formats/text/MarkdownText.h"

#include <QRegularExpression>

namespace lorewright::markdown {

namespace {

constexpr QByteArrayView contentMark = "content";

QByteArrayView between(QByteArrayView from, QByteArrayView upTo)
{
    return {from.begin(), upTo.begin()};
}

qsizetype runOf(QByteArrayView text, char c)
{
    return std::find_if(text.begin(), text.end(), [c](char other) { return other != c; }) - text.begin();
}

/// Up to three spaces may stand before a heading or a fence.
QByteArrayView unindented(QByteArrayView line)
{
    return line.sliced(std::min<qsizetype>(runOf(line, ' '), 3));
}

/// The backticks or tildes with which the line opens a fence; empty if it opens none.
QByteArrayView fenceOpenedBy(QByteArrayView line)
{
    line = unindented(line);
    const qsizetype length = std::max(runOf(line, '`'), runOf(line, '~'));
    const bool isInlineCode = line.startsWith('`') && line.sliced(length).contains('`');
    return line.first(length >= 3 && !isInlineCode ? length : 0);
}

bool closesFence(QByteArrayView line, QByteArrayView fence)
{
    line = unindented(line);
    const qsizetype length = runOf(line, fence.front());
    return length >= fence.size() && line.sliced(length).trimmed().isEmpty();
}

Section headingIn(QByteArrayView line)
{
    line = unindented(line);
    const qsizetype level = runOf(line, '#');
    if (level == 0 || level > deepestHeading
        || (level < line.size() && line[level] != ' ' && line[level] != '\t'))
        return {};
    QByteArrayView title = line.sliced(level).trimmed();
    QByteArrayView unclosed = title;
    while (unclosed.endsWith('#'))
        unclosed.chop(1);
    if (unclosed.endsWith(' '))
        title = unclosed.trimmed();
    return {int(level), title};
}

template<class IsEnd>
std::optional<Block> blockUpTo(QByteArrayView text, IsEnd isEnd)
{
    for (QByteArrayView rest = text; !rest.isEmpty();) {
        if (const QByteArrayView line = takeLine(rest); isEnd(line))
            return Block{between(text, line), rest};
    }
    return std::nullopt;
}

} // namespace

QByteArrayView takeLine(QByteArrayView &text)
{
    const qsizetype end = text.indexOf('\n');
    const QByteArrayView line = end < 0 ? text : text.first(end);
    text = text.sliced(std::min(line.size() + 1, text.size()));
    return line;
}

QString withoutMarkup(const QString &text)
{
    static const QRegularExpression wrapped(uR"(\A(\*{1,3}|_{1,3}|`|"|')(?!\s)((?:(?!\1).)+)\1\z)"_s);
    const auto match = wrapped.match(text);
    return match.hasMatch() ? match.captured(2).trimmed() : text;
}

QByteArray withUnixLineEnds(QByteArray text)
{
    return text.contains('\r') ? text.replace("\r\n", "\n").replace('\r', '\n') : text;
}

std::optional<Block> frontMatter(QByteArrayView text)
{
    text = text.sliced(runOf(text, '\n'));
    if (takeLine(text).trimmed() != "---")
        return std::nullopt;
    return blockUpTo(text, [](QByteArrayView line) {
        return !line.startsWith(' ') && (line.trimmed() == "---" || line.trimmed() == "...");
    });
}

std::optional<Block> leadingFence(QByteArrayView text)
{
    text = withoutBlankLinesAround(text);
    const QByteArrayView line = takeLine(text);
    const QByteArrayView fence = fenceOpenedBy(line);
    if (fence.isEmpty())
        return std::nullopt;
    auto block = blockUpTo(text, [fence](QByteArrayView each) { return closesFence(each, fence); });
    if (block)
        block->info = QByteArrayView(fence.end(), line.end()).trimmed();
    return block;
}

void forEachSection(QByteArrayView text, int deepest, const std::function<void(const Section &)> &visit)
{
    Section open = {.body = text};
    // A fence that never closes is a slip or a divider, and must not swallow all later entries.
    std::array<qsizetype, 2> shortestUnclosed = {text.size(), text.size()};
    while (!text.isEmpty()) {
        const QByteArrayView line = takeLine(text);
        if (const Section heading = headingIn(line); heading.level > 0 && heading.level <= deepest) {
            visit({open.level, open.title, between(open.body, line)});
            open = {heading.level, heading.title, text};
        } else if (const QByteArrayView fence = fenceOpenedBy(line);
                   !fence.isEmpty() && fence.size() < shortestUnclosed[fence[0] == '~']) {
            if (const auto block =
                    blockUpTo(text, [fence](QByteArrayView each) { return closesFence(each, fence); }))
                text = block->rest;
            else
                shortestUnclosed[fence[0] == '~'] = fence.size();
        }
    }
    visit(open);
}

QByteArrayView withoutBlankLinesAround(QByteArrayView text)
{
    const QByteArrayView core = text.trimmed();
    if (core.isEmpty())
        return core;
    const qsizetype start = between(text, core).lastIndexOf('\n') + 1;
    return {text.begin() + start, core.end()};
}

QByteArrayView contentOf(QByteArrayView body)
{
    if (const auto block = leadingFence(body); block && block->info == contentMark && block->rest.isEmpty())
        return block->inside.chopped(std::min<qsizetype>(1, block->inside.size()));
    return withoutBlankLinesAround(body);
}

std::optional<QByteArray> bodyFor(const QByteArray &content, int deepest)
{
    if (content.contains('\r') || content.contains('\0'))
        return std::nullopt;

    qsizetype longest = 2;
    for (QByteArrayView rest = content; !rest.isEmpty();) {
        const QByteArrayView line = unindented(takeLine(rest));
        longest = std::max({longest, runOf(line, '`'), runOf(line, '~')});
    }

    // What follows stands for a later entry, whose fences would close one that the content leaves open.
    const QByteArray trial =
        content + "\n#\n" + QByteArray(longest + 1, '`') + '\n' + QByteArray(longest + 1, '~');
    std::optional<qsizetype> firstBody;
    forEachSection(trial, deepest,
                   [&](const Section &section) { firstBody = firstBody.value_or(section.body.size()); });
    if ((deepest == 0 || firstBody == content.size() + 1) && contentOf(content) == content)
        return content;
    const QByteArray fence(longest + 1, '`');
    return fence + contentMark.toByteArray() + '\n' + content + '\n' + fence;
}

} // namespace lorewright::markdown
