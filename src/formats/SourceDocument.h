#pragma once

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
    static Result<SourceDocument> read(const QString &path, Slips slips = Slips::Mend);
};

/// The items of an "entries" array or object, in the order in which JavaScript lists them.
struct SourceEntry {
    QString name; ///< Its member name or index.
    const Json *value = nullptr;
    quint64 rank = 0;
};
std::vector<SourceEntry> sourceEntries(const Json &entries);

} // namespace lorewright
