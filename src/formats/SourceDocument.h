#pragma once

#include "core/Files.h"
#include "core/Json.h"
#include "core/Result.h"
#include "formats/Report.h"

namespace lorewright {

/// The JSON of a file as people really save it: in any common encoding, and with small slips.
struct SourceDocument {
    enum class Slips { Mend, Refuse };

    Json root;
    Report report;

    static Result<SourceDocument> parse(const QByteArray &bytes, Slips slips = Slips::Mend);
    static Result<SourceDocument> parse(const DecodedText &text, Slips slips = Slips::Mend);
    static Result<SourceDocument> read(const QString &path, Slips slips = Slips::Mend);
};

/// What had to be guessed or replaced to decode a file.
Report decodingReport(const DecodedText &text);

/// The items of an "entries" array or object, in the order in which JavaScript lists them.
struct SourceEntry {
    QString name; ///< Its member name or index.
    const Json *value = nullptr;
    quint64 rank = 0;

    bool isEntry() const { return value->is_object() && !value->empty(); }
    /// What to report of an item that is no entry.
    ReportItem skipped() const;
};
std::vector<SourceEntry> sourceEntries(const Json &entries);

} // namespace lorewright
