#include "formats/Report.h"

#include <QCoreApplication>

#include <array>

namespace lorewright {

ReportItem ReportItem::about(const Entry &entry, Code code, const QString &what)
{
    return {code,
            //: Keep %3 at the end: what precedes it is cut off where the entry is named already.
            QCoreApplication::translate("lorewright::Report", "Entry “%1” (uid %2): %3")
                .arg(entry.displayName(), QString::number(entry.uid), what),
            entry.uid};
}

QString ReportItem::codeId() const
{
    constexpr std::array ids = {"encoding-guessed", "json-repaired", "text-replaced",    "entry-skipped",
                                "uid-changed",      "type-repaired", "position-changed", "tool-specific",
                                "not-carried",      "lost",          "no-effect",        "entry-left-out",
                                "html-stripped",    "guessed",       "already-there"};
    static_assert(ids.size() == size_t(Code::AlreadyThere) + 1);
    return QLatin1StringView(ids[size_t(code)]);
}

} // namespace lorewright
