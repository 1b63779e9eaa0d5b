#include "search/vectors/Documents.h"

#include "bible/Names.h"
#include "storage/ItemStore.h"
#include "storage/Library.h"
#include "storage/RuleStore.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QtEndian>

namespace lorewright {

namespace {

Result<std::optional<Document>> bookDocument(const Library &library, qint64 id)
{
    LW_TRY(const auto book, library.books().find(BookId(id)));
    if (!book || book->info.isTemplate)
        return std::nullopt;
    return Document{{ItemKind::Book, id}, book->info.name, book->info.description};
}

Result<std::optional<Document>> resourceDocument(const Library &library, qint64 id)
{
    LW_TRY(const auto element, library.resources().find(ResourceId(id)));
    if (!element || element->uri.isRoot())
        return std::nullopt;
    LW_TRY(const ResourceAspect aspect, library.resources().aspectOf(element->uri));
    if (element->uri.isAspect())
        return Document{{ItemKind::Resource, id}, aspect.name, aspect.description.value_or(QString())};
    const Properties open = aspect.withoutSecrets(element->properties);
    const QString name = readableName(element->uri, open);
    QStringList lines;
    for (const QString &property : aspect.inReadingOrder(open.keys())) {
        if (const QString value = open.value(property).readable(); !value.isEmpty() && value != name)
            lines.append(captionOf(property) + u": "_s + value);
    }
    return Document{{ItemKind::Resource, id}, name, lines.join(u'\n')};
}

Result<std::optional<Document>> ruleDocument(const Library &library, qint64 id)
{
    // Marks and tables of scores would take the model's attention from what a rule is about.
    static const QRegularExpression clutter(
        uR"(^\| STR \|.*\n.*\n.*$|^\|[-:| ]+$|^(Casting Time|Range|Components|Duration|Classes): .*$|[*#|]+)"_s,
        QRegularExpression::MultilineOption);
    LW_TRY(auto stored, library.rules().row(id));
    if (!stored || stored->state != RowState::Live)
        return std::nullopt;
    return Document{{ItemKind::Rule, id}, stored->rule.title, stored->rule.content.remove(clutter)};
}

} // namespace

qint64 Document::hashOf(const QString &text)
{
    return qFromLittleEndian<qint64>(
        QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Md5).constData());
}

Result<QList<qint64>> documentIds(const Library &library, ItemKind kind)
{
    if (kind != ItemKind::Rule)
        return library.items().ids(kind);
    LW_TRY(const RuleCatalogue catalogue, library.rules().catalogue());
    QList<qint64> ids;
    for (const RuleSummary &rule : catalogue.rules())
        ids.append(rule.row.value());
    return ids;
}

Result<QList<Document>> readDocuments(const Library &library, ItemKind kind, const QList<qint64> &ids)
{
    QList<Document> documents;
    if (kind == ItemKind::Entry) {
        LW_TRY(const QList<ItemStore::Text> texts, library.items().entryTexts(ids));
        for (const ItemStore::Text &text : texts)
            documents.append({{kind, text.id}, text.name, text.content});
        return documents;
    }
    const auto read =
        kind == ItemKind::Book ? bookDocument : (kind == ItemKind::Rule ? ruleDocument : resourceDocument);
    for (const qint64 id : ids) {
        LW_TRY(const std::optional<Document> document, read(library, id));
        if (document)
            documents.append(*document);
    }
    return documents;
}

Result<QHash<qint64, qint64>> documentHashes(const Library &library, ItemKind kind, const QList<qint64> &ids)
{
    LW_TRY(const QList<Document> documents, readDocuments(library, kind, ids));
    QHash<qint64, qint64> hashes;
    for (const Document &document : documents)
        hashes.insert(document.key.id, document.hash());
    return hashes;
}

} // namespace lorewright
