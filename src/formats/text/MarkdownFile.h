#pragma once

#include "formats/BookFormat.h"

namespace lorewright {

/// Markdown, as one file with a heading for each entry. It reads what MarkdownParser.h makes of either form.
class MarkdownFile : public BookFormat
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::MarkdownFile)

public:
    QString id() const override { return u"markdown"_s; }
    FormatInfo info() const override;
    bool holdsOwnFields() const override { return true; }
    Result<ImportedBook> read(const Json &document, const Progress &progress) const override;
    ExportedBook write(const Book &book) const override;
};

/// Markdown as a folder with a note for each entry, which Obsidian opens as a vault.
class MarkdownFolder final : public MarkdownFile
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::MarkdownFolder)

public:
    FormatInfo info() const override;
    ExportedBook write(const Book &book) const override;
};

} // namespace lorewright
