#include "formats/FileFindings.h"

#include "analysis/Quoting.h"
#include "core/Json.h"
#include "formats/OwnExtension.h"
#include "formats/UidAllocator.h"
#include "lore/EntryJson.h"

#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::FileFindings)
};

using Code = ReportItem::Code;

class Entries
{
public:
    explicit Entries(const Book &book)
        : m_book(book)
    {
        for (const Entry &entry : book.entries)
            m_byUid.insert(entry.uid, &entry);
    }

    const Entry *find(std::optional<qint64> uid) const { return uid ? m_byUid.value(*uid) : nullptr; }

    /// The one that has the uid which `entry` had in the file.
    const Entry *holderOfOldUid(const Entry &entry) const
    {
        const Json kept = keptMembers(entry.kept);
        const Json &replaced = own_extension::get(kept, "replaced");
        return find(UidAllocator::wantedBy(json::member(replaced, replaced.contains("uid") ? "uid" : "id")));
    }

    Finding finding(Check check, const ReportItem &item) const
    {
        const Entry *entry = find(item.uid);
        Finding found = {
            .check = check, .message = item.message, .muted = isMuted(check, m_book.info, entry)};
        if (entry) {
            found.entry =
                EntryLabel{entry->id, m_book.info.id, entry->uid, entry->displayName(), m_book.info.name};
            // A finding's message leaves out the name that a report puts first.
            if (const QString name = ReportItem::about(*entry, item.code, {}).message;
                item.message.startsWith(name))
                found.message.remove(0, name.size());
        }
        return found;
    }

private:
    const Book &m_book;
    QHash<qint64, const Entry *> m_byUid;
};

} // namespace

QList<Finding> findingsOfImport(const Book &book, const Report &report)
{
    const Entries entries(book);
    QList<Finding> findings;
    for (const ReportItem &item : report) {
        const Entry *entry = entries.find(item.uid);
        if (item.code == Code::TypeRepaired) {
            findings.append(entries.finding(Check::WrongType, item));
        } else if (const Entry *holder =
                       entry && item.code == Code::UidChanged ? entries.holderOfOldUid(*entry) : nullptr) {
            findings.append(entries.finding(Check::DuplicateUid, item));
            findings.last().message =
                Text::tr(
                    "It has the uid %1, and so does %2. Importing or converting the file gives it a new one.")
                    .arg(QString::number(holder->uid), inQuotes(holder->displayName()));
            findings.last().entry->uid = holder->uid;
        }
    }
    return findings;
}

QList<Finding> findingsOfExport(const Book &book, const Report &report)
{
    const Entries entries(book);
    QList<Finding> findings;
    for (const ReportItem &item : report) {
        if (item.code != Code::NoEffect)
            findings.append(entries.finding(Check::ExportLoss, item));
    }
    return findings;
}

} // namespace lorewright
