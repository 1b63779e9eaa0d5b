#include "services/review/ProposalTexts.h"

#include "lore/EntryFields.h"
#include "lore/FieldText.h"

#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::ProposalTexts)
};

void rewriteLines(QStringList &items, const QString &caption, const TextRewriter &rewrite)
{
    const QString before = items.join(u'\n');
    if (const QString after = rewrite(caption, before); after != before)
        items = after.split(u'\n', Qt::SkipEmptyParts);
}

QString listCaption(const QString &label)
{
    return Text::tr("%1, one on each line").arg(label);
}

void rewriteValue(PropertyValue &value, const QString &label, const TextRewriter &rewrite)
{
    const PropertyValue before = value;
    before.forEachText({}, [&](const PropertyPath &path, const QString &text) {
        value = value.with(path, rewrite(label, text));
    });
}

void rewriteElements(QList<Element> &elements, const TextRewriter &rewrite)
{
    for (Element &element : elements) {
        for (auto property = element.properties.begin(); property != element.properties.end(); ++property)
            rewriteValue(*property,
                         elements.size() == 1
                             ? captionOf(property.key())
                             : Text::tr("%1 of %2").arg(captionOf(property.key()), element.id),
                         rewrite);
        for (QList<Element> &children : element.children)
            rewriteElements(children, rewrite);
    }
}

void rewriteOperation(Operation &operation, const TextRewriter &rewrite)
{
    if (auto *set = std::get_if<PropertyOperation>(&operation)) {
        for (auto property = set->data.begin(); property != set->data.end(); ++property) {
            if (std::optional<PropertyValue> &value = *property)
                rewriteValue(*value, captionOf(property.key()), rewrite);
        }
    } else if (auto *splice = std::get_if<ResourceOperation>(&operation)) {
        rewriteElements(splice->data, rewrite);
    } else if (auto *relation = std::get_if<RelationOperation>(&operation);
               relation && relation->descriptions) {
        rewriteLines(*relation->descriptions, listCaption(Text::tr("Descriptions")), rewrite);
    } else if (auto *aspect = std::get_if<AspectOperation>(&operation);
               aspect && aspect->aspect.description) {
        aspect->aspect.description = rewrite(Text::tr("Description"), *aspect->aspect.description);
    }
}

void rewriteEntry(Entry &entry, bool hasNewFolder, const TextRewriter &rewrite)
{
    const auto text = [&](EntryMember<QString> member) {
        if (const QString after = rewrite(fieldLabel(entryField(member)), (entry.*member).value());
            after != (entry.*member).value())
            entry.*member = after;
    };
    const auto list = [&](EntryMember<QStringList> member, const QString &caption) {
        QStringList items = (entry.*member).value();
        rewriteLines(items, caption, rewrite);
        if (items != (entry.*member).value())
            entry.*member = items;
    };
    const QString title = entry.title.value();
    text(&Entry::title);
    if (entry.title.value() != title)
        entry.title = entry.title.value().simplified();
    list(&Entry::keys, listCaption(fieldLabel(entryField(&Entry::keys))));
    text(&Entry::content);
    if (hasNewFolder)
        list(&Entry::folder, Text::tr("Folder, with each subfolder on a new line"));
}

} // namespace

void rewriteTexts(Proposal &proposal, const TextRewriter &rewrite)
{
    if (auto *entry = std::get_if<EntryChange>(&proposal.change)) {
        if (entry->after)
            rewriteEntry(*entry->after,
                         entry->after->folder.value() != entry->before.value_or(Entry()).folder.value(),
                         rewrite);
    } else if (auto *backlog = std::get_if<BacklogChange>(&proposal.change)) {
        for (BacklogItem &item : backlog->added)
            item.description = rewrite(Text::tr("Item"), item.description);
    } else {
        for (BibleChange::Step &step : std::get<BibleChange>(proposal.change).steps)
            rewriteOperation(step.operation, rewrite);
    }
}

} // namespace lorewright
