#include "formats/mapping/LossTally.h"

#include "core/Json.h"
#include "core/Unicode.h"
#include "lore/EntryJson.h"
#include "lore/FieldText.h"

#include <QSet>

namespace lorewright {

namespace {

using Code = ReportItem::Code;

QString nameOf(const EntryField *field)
{
    return unicode::fromUtf8(field->name);
}

/// Of a list, only the items that are gone.
QString lostValue(const Entry &entry, const Entry &readBack, const EntryField &field)
{
    if (const auto *list = std::get_if<EntryMember<QStringList>>(&field.member)) {
        const QStringList &left = (readBack.**list).value();
        const QSet<QString> survivors(left.begin(), left.end());
        QStringList gone;
        for (const QString &item : (entry.**list).value()) {
            if (!survivors.contains(item))
                gone.append(LossTally::tr("“%1”").arg(item));
        }
        if (!gone.isEmpty())
            return shortList(gone);
    }
    return unicode::excerpt(fieldText(entry, field), 40);
}

} // namespace

QString shortList(const QStringList &items)
{
    constexpr qsizetype most = 12;
    QStringList shown;
    for (const QString &item : items.mid(0, most))
        shown.append(unicode::excerpt(item));
    if (items.size() > most)
        shown.append(LossTally::tr("and %Ln more", nullptr, int(items.size() - most)));
    return shown.join(u", ");
}

void LossTally::compare(const Entry &entry, const Entry &readBack, const Report &notes)
{
    static const Entry defaults = Entry::withDefaults();
    QStringList explained;
    for (const ReportItem &note : notes) {
        m_report.append(ReportItem::about(entry, note.code, note.message));
        m_report.last().fields = note.fields;
        explained += note.fields;
    }

    const Entry before = withoutIdleValues(entry);
    const Entry after = withoutIdleValues(readBack);
    QStringList lost;
    QStringList fields;
    for (const EntryField *field : differingFields(entry, readBack)) {
        if (explained.contains(nameOf(field)))
            continue;
        if (sameValue(before, after, *field)) {
            if (!m_idle.contains(field))
                m_idle.append(field);
        } else if (sameValue(before, defaults, *field)) {
            ++m_imposed[{field, unicode::excerpt(fieldText(readBack, *field))}];
        } else {
            const bool isSwitchOn = entryFieldValue(entry, field->member) == true;
            lost.append(isSwitchOn
                            ? fieldLabel(*field)
                            : tr("%1 (%2)").arg(fieldLabel(*field), lostValue(entry, readBack, *field)));
            fields.append(nameOf(field));
        }
    }
    if (!lost.isEmpty()) {
        m_report.append(ReportItem::about(entry, Code::Lost, tr("Lost: %1.").arg(lost.join(u"; "))));
        m_report.last().fields = fields;
    }
}

void LossTally::dropKept(const QStringList &names)
{
    m_entriesWithKept += int(!names.isEmpty());
    for (const QString &name : names)
        ++m_kept[name];
}

void LossTally::finish()
{
    for (const auto &[change, entries] : m_imposed) {
        const auto &[field, value] = change;
        m_report.append({Code::ToolSpecific,
                         tr("“%1” becomes “%2” in %Ln entries that had the default.", nullptr, entries)
                             .arg(fieldLabel(*field), value),
                         std::nullopt,
                         {nameOf(field)}});
    }
    if (!m_idle.isEmpty() || m_dropsUids) {
        QStringList labels(int(m_dropsUids), tr("Uid"));
        QStringList fields(int(m_dropsUids), u"uid"_s);
        for (const EntryField *field : std::as_const(m_idle)) {
            labels.append(fieldLabel(*field));
            fields.append(nameOf(field));
        }
        m_report.append(
            {Code::NoEffect,
             tr("These settings make no difference to any entry at present, and are not kept: %1.")
                 .arg(labels.join(u", ")),
             std::nullopt, fields});
    }
    if (!m_kept.isEmpty()) {
        m_report.append({Code::Lost,
                         tr("Fields that only the source’s format has are left out of %Ln entries: %1.",
                            nullptr, m_entriesWithKept)
                             .arg(shortList(m_kept.keys())),
                         std::nullopt, m_kept.keys()});
    }
}

} // namespace lorewright
