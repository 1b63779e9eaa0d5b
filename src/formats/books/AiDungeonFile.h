#pragma once

#include "formats/BookFormat.h"

namespace lorewright {

/// AI Dungeon story cards, or its world info of 2021.
class AiDungeonFile final : public BookFormat
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::AiDungeonFile)

public:
    QString id() const override { return u"aidungeon"_s; }
    FormatInfo info() const override;
    Result<ImportedBook> read(const Json &document, const Progress &progress) const override;
    ExportedBook write(const Book &book) const override;
};

} // namespace lorewright
