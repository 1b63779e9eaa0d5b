#pragma once

#include "core/Result.h"
#include "storage/Item.h"

#include <QHash>

namespace lorewright {

class Library;

/// The text of a thing that gets a vector. A resource's has its properties but for the secret ones, since it
/// may go to a server, and neither its relations nor its children.
struct Document {
    ItemKey key;
    QString heading;
    QString text;

    qint64 hash() const { return hashOf(heading + u'\n' + text); }
    static qint64 hashOf(const QString &text);
};

/// Of all that can be found.
Result<QList<qint64>> documentIds(const Library &library, ItemKind kind);
/// Without those that are gone.
Result<QList<Document>> readDocuments(const Library &library, ItemKind kind, const QList<qint64> &ids);

/// Their hashes, by id.
Result<QHash<qint64, qint64>> documentHashes(const Library &library, ItemKind kind, const QList<qint64> &ids);

} // namespace lorewright
