#pragma once

#include "core/Result.h"

#include <QByteArray>

#include <functional>
#include <optional>

/// The little of Markdown's structure that tells entries apart. Lines end in "\n" alone.

namespace lorewright::markdown {

inline constexpr int deepestHeading = 6;

/// Takes the first line off `text`, and returns it without its end.
QByteArrayView takeLine(QByteArrayView &text);

/// A title or a key without the emphasis, backticks or quotes that stand around all of it.
QString withoutMarkup(const QString &text);

/// The text with "\n" for every kind of line end.
QByteArray withUnixLineEnds(QByteArray text);

/// A block at the start of a text, and what follows it.
struct Block {
    QByteArrayView inside;
    QByteArrayView rest;
    QByteArrayView info; ///< The word after a code fence.
};

std::optional<Block> frontMatter(QByteArrayView text);
/// Blank lines may precede it.
std::optional<Block> leadingFence(QByteArrayView text);

struct Section {
    int level = 0; ///< Zero for the text before the first heading.
    QByteArrayView title;
    QByteArrayView body; ///< Up to the next heading that was looked for.
};

/// Visits the sections that headings such as "## Title", down to level `deepest`, start outside code fences.
void forEachSection(QByteArrayView text, int deepest, const std::function<void(const Section &)> &visit);

/// Spaces at the very end go too, but the first line keeps its indent.
QByteArrayView withoutBlankLinesAround(QByteArrayView text);

/// The content that a body stands for: its text, or the inside of a lone fence marked "content".
QByteArrayView contentOf(QByteArrayView body);
/// A body that gives exactly this content, in a file that is split at headings down to level `deepest`.
/// Nothing if the content has characters that a text file does not keep.
std::optional<QByteArray> bodyFor(const QByteArray &content, int deepest);

} // namespace lorewright::markdown
