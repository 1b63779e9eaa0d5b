#include "bible/ProjectNotes.h"

#include "core/Literals.h"

namespace lorewright {

BacklogItem BacklogItem::from(const PropertyValue &value)
{
    if (value.kind() != PropertyValue::Kind::Group)
        return {value.readable()};
    Properties fields = value.fields();
    BacklogItem item = {
        fields.take(fields.contains(u"description"_s) ? u"description"_s : u"content"_s).readable()};
    const QString priority = fields.take(u"priority"_s).readable().trimmed().toLower();
    bool isNumber = false;
    const int number = priority.toInt(&isNumber);
    item.priority = isNumber ? number : priority == u"high" ? 30 : priority == u"low" ? 10 : normalPriority;
    if (const QString type = fields.take(u"type"_s).readable(); !type.isEmpty())
        item.type = type;
    item.metadata = fields.take(u"metadata"_s).fields();
    item.metadata.insert(fields);
    return item;
}

PropertyValue BacklogItem::toValue() const
{
    Properties fields = {{u"type"_s, type}, {u"priority"_s, priority}, {u"description"_s, description}};
    if (!metadata.isEmpty())
        fields.insert(u"metadata"_s, metadata);
    return fields;
}

ProjectNotes ProjectNotes::of(const Properties &root)
{
    ProjectNotes notes = {root.value(project_key::language).readable(),
                          root.value(project_key::beliefs).texts()};
    const PropertyValue items = root.value(project_key::backlog);
    std::ranges::transform(items.items(), std::back_inserter(notes.backlog), BacklogItem::from);
    std::ranges::stable_sort(notes.backlog, std::greater(), &BacklogItem::priority);
    return notes;
}

PropertyValue ProjectNotes::valueOf(const QList<BacklogItem> &items)
{
    PropertyList values;
    std::ranges::transform(items, std::back_inserter(values), &BacklogItem::toValue);
    return values;
}

} // namespace lorewright
