#pragma once

#include "formats/Report.h"
#include "lore/EntryValues.h"

#include <QCoreApplication>
#include <QMap>

#include <map>

namespace lorewright {

/// Words the losses of an export, which it finds by comparing each entry with what reading it back gives.
/// A setting that the author chose gets a line for its entry. What changes no behaviour, or changes alike for
/// all entries, is summed up at the end.
class LossTally
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::LossTally)

public:
    explicit LossTally(Report &report)
        : m_report(report)
    {}

    /// Both entries are resolved(). `notes` are the format's own about this entry.
    void compare(const Entry &entry, const Entry &readBack, const Report &notes);
    /// Counts the members of one entry that only another format has a place for.
    void dropKept(const QStringList &names);
    void dropUid() { m_dropsUids = true; }
    void finish();

private:
    Report &m_report;
    std::map<std::pair<const EntryField *, QString>, int> m_imposed; ///< Entries, by field and new value.
    EntryFieldList m_idle;
    QMap<QString, int> m_kept;
    int m_entriesWithKept = 0;
    bool m_dropsUids = false;
};

/// The first few of `items`, joined with commas.
QString shortList(const QStringList &items);

} // namespace lorewright
