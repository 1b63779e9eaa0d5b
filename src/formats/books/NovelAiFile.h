#pragma once

#include "formats/BookFormat.h"

namespace lorewright {

/// A NovelAI lorebook, by itself or in a scenario or a story.
class NovelAiFile final : public BookFormat
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::NovelAiFile)

public:
    QString id() const override { return u"novelai"_s; }
    FormatInfo info() const override;
    Result<ImportedBook> read(const Json &document, const Progress &progress) const override;
    ExportedBook write(const Book &book) const override;
};

} // namespace lorewright
