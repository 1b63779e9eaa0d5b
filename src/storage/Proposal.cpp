#include "storage/Proposal.h"

#include "bible/OperationJson.h"
#include "core/Json.h"
#include "lore/EntryFields.h"
#include "lore/EntryJson.h"

namespace lorewright {

namespace {

Json entryJson(const std::optional<Entry> &entry)
{
    if (!entry)
        return nullptr;
    json::ObjectBuilder fields;
    writeAllEntryFields(*entry, fields);
    return {{"id", entry->id.value()}, {"uid", entry->uid}, {"fields", fields.take()}};
}

qint64 integerIn(const Json &object, std::string_view name)
{
    return json::toInteger(json::member(object, name)).value_or(0);
}

QStringList textsIn(const Json &object, std::string_view name)
{
    return json::toTextList(json::member(object, name)).value_or(QStringList());
}

std::optional<Entry> entryFrom(const Json &value)
{
    Entry entry = {EntryId(integerIn(value, "id")), integerIn(value, "uid")};
    return value.is_object() && readEntryFields(entry, json::member(value, "fields")) ? std::optional(entry)
                                                                                      : std::nullopt;
}

QList<BacklogItem> backlogFrom(const Json &list)
{
    QList<BacklogItem> items;
    for (const Json &item : list)
        items.append(BacklogItem::from(PropertyValue::fromJson(item)));
    return items;
}

} // namespace

void EntryChange::applyTo(QList<Entry> &entries) const
{
    if (!before) {
        if (after)
            entries.append(*after);
        return;
    }
    const auto found = std::ranges::find(entries, before->id, &Entry::id);
    if (found != entries.end() && after)
        EntryPatch::between(*before, *after).applyTo(*found);
    else if (found != entries.end())
        entries.erase(found);
}

Json Proposal::toJson() const
{
    Json values = {{"author", json::fromText(author)},
                   {"by_model", isByModel},
                   {"reason", json::fromText(reason)},
                   {"title", json::fromText(title)},
                   {"warnings", json::fromTextList(warnings)}};
    for (const ProposalId other : needs)
        values["needs"].push_back(other.value());
    if (const auto *entry = std::get_if<EntryChange>(&change)) {
        values["entry"] = {{"book", entry->book.value()},
                           {"before", entryJson(entry->before)},
                           {"after", entryJson(entry->after)}};
    } else if (const auto *backlog = std::get_if<BacklogChange>(&change)) {
        values["backlog"] = {{"added", ProjectNotes::valueOf(backlog->added).toJson()},
                             {"removed", ProjectNotes::valueOf(backlog->removed).toJson()}};
    } else {
        const auto &bible = std::get<BibleChange>(change);
        values["displaced"] = json::fromTextList(bible.displaced);
        values["removed"] = json::fromTextList(bible.removed);
        for (const auto &[operation, anchor] : bible.steps)
            values["steps"].push_back(
                {{"operation", writeOperation(operation)}, {"anchor", json::fromText(anchor)}});
    }
    return values;
}

Result<Proposal> Proposal::fromJson(const Json &values)
{
    Proposal proposal = {{},
                         json::textIn(values, "author"),
                         json::member(values, "by_model") != false,
                         json::textIn(values, "reason"),
                         json::textIn(values, "title"),
                         textsIn(values, "warnings")};
    for (const Json &other : json::member(values, "needs"))
        proposal.needs.append(ProposalId(json::toInteger(other).value_or(0)));
    if (const Json *entry = json::find(values, "entry")) {
        proposal.change =
            EntryChange{BookId(integerIn(*entry, "book")), entryFrom(json::member(*entry, "before")),
                        entryFrom(json::member(*entry, "after"))};
    } else if (const Json *backlog = json::find(values, "backlog")) {
        proposal.change = BacklogChange{backlogFrom(json::member(*backlog, "added")),
                                        backlogFrom(json::member(*backlog, "removed"))};
    } else {
        BibleChange bible = {{}, textsIn(values, "displaced"), textsIn(values, "removed")};
        for (const Json &step : json::member(values, "steps")) {
            LW_TRY(const Batch batch, readOperations(json::member(step, "operation")));
            for (const Operation &operation : batch)
                bible.steps.append({operation, json::textIn(step, "anchor")});
        }
        proposal.change = bible;
    }
    return proposal;
}

} // namespace lorewright
