#include "formats/mapping/ItemReader.h"

#include "core/Unicode.h"
#include "formats/LenientValues.h"
#include "lore/EntryJson.h"
#include "lore/keys/KeyList.h"

namespace lorewright {

namespace {

QString nameOf(MemberPath path)
{
    return unicode::excerpt(unicode::fromUtf8(path.name));
}

QStringList tidied(const QStringList &keys)
{
    QStringList tidy;
    for (const QString &key : keys) {
        if (const QStringView trimmed = unicode::trimmed(key); !trimmed.isEmpty())
            tidy.append(trimmed.size() == key.size() ? key : trimmed.toString());
    }
    return tidy;
}

} // namespace

ItemReader::ItemReader(const Json &item, qsizetype index)
    : m_item(item)
{
    entry.place = index;
    entry.displayIndex = int(index);
}

const Json &ItemReader::at(MemberPath path) const
{
    return json::member(path.parent.empty() ? m_item : json::member(m_item, path.parent), path.name);
}

bool ItemReader::readInto(Entry &target, MemberPath path, const AnyEntryMember &member)
{
    const Json &value = at(path);
    if (value.is_null())
        return false;
    const EntryField field = {path.name, member};
    if (readEntryField(target, field, value))
        return true;
    if (const auto converted = convertForField(field, value);
        converted && readEntryField(target, field, *converted)) {
        noteRepair(path, describeConversion(nameOf(path), value, *converted));
        return true;
    }
    note(ReportItem::Code::TypeRepaired,
         tr("“%1” cannot be %2, so it has its default. The old value is kept.")
             .arg(nameOf(path), showValue(value)));
    return false;
}

bool ItemReader::read(MemberPath path, const AnyEntryMember &member)
{
    if (!readInto(entry, path, member))
        return false;
    if (const auto *list = std::get_if<EntryMember<QStringList>>(&member))
        entry.**list = tidied((entry.**list).value());
    return true;
}

bool ItemReader::readKeyString(MemberPath path, EntryMember<QStringList> member)
{
    const auto list = json::toText(at(path));
    if (!list)
        return read(path, member);
    entry.*member = splitKeys(*list, KeySeparators::Comma);
    return true;
}

std::optional<bool> ItemReader::flag(MemberPath path)
{
    Entry scratch;
    return readInto(scratch, path, &Entry::constant) ? std::optional(scratch.constant.value()) : std::nullopt;
}

QString ItemReader::text(MemberPath path)
{
    Entry scratch;
    readInto(scratch, path, &Entry::title);
    return scratch.title.value();
}

void ItemReader::note(ReportItem::Code code, const QString &what)
{
    m_notes.append({code, what});
}

void ItemReader::noteRepair(MemberPath path, const QString &what)
{
    note(ReportItem::Code::TypeRepaired, what);
    m_repaired.push_back(path);
}

void ItemReader::noteIfUnusual(MemberPath path, const Json &usual)
{
    if (has(path) && at(path) != usual) {
        note(ReportItem::Code::NotCarried, tr("“%1” is %2. That is kept for export, but has no effect here.")
                                               .arg(nameOf(path), showValue(at(path))));
    }
}

} // namespace lorewright
