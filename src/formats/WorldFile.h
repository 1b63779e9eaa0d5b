#pragma once

#include "formats/BookFormat.h"

namespace lorewright {

/// SillyTavern's own format: {"entries": {"0": {...}}}.
class WorldFile final : public BookFormat
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::WorldFile)

public:
    QString id() const override { return u"sillytavern"_s; }
    FormatInfo info() const override;
    bool holdsOwnFields() const override { return true; }
    Result<ImportedBook> read(const Json &document, const Progress &progress) const override;
    ExportedBook write(const Book &book) const override;

    /// All that a world file says apart from its entries.
    static BookInfo readInfo(const Json &document);
};

/// A world file whose entries also have Chub's names for their fields; see ChubTwins.h.
class ChubFile final : public BookFormat
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ChubFile)

public:
    QString id() const override { return u"chub"_s; }
    FormatInfo info() const override;
    bool holdsOwnFields() const override { return true; }
    Result<ImportedBook> read(const Json &document, const Progress &progress) const override;
    ExportedBook write(const Book &book) const override { return WorldFile().write(book); }
};

} // namespace lorewright
