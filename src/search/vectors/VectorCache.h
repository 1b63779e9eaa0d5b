#pragma once

#include "search/vectors/Likeness.h"
#include "storage/Database.h"
#include "storage/Item.h"

namespace lorewright {

/// The vectors of one library under one model, in a file of their own. Deleting it loses nothing but time.
class VectorCache
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::VectorCache)

public:
    struct State {
        std::optional<ModelSignature> model;
        qint64 generation = 0; ///< Differs for each model and each file.
        qint64 removals = 0;   ///< Rises when rows are dropped.
    };

    /// Of one Document, which has a vector for each of its pieces.
    struct Row {
        ItemKey key;
        qint64 textHash = 0;
        QList<qint64> pieceHashes = {};
        QByteArray vectors = {}; ///< See PackedVector.
        qint64 sequence = 0;     ///< Rises with each write.
    };

    /// In the user's cache folder.
    static QString pathFor(const QString &libraryPath);
    /// A file that is damaged, or of another version, is started anew.
    static Result<std::unique_ptr<VectorCache>> open(const QString &path);
    /// For damage that opening does not meet. It reads the whole file.
    static void discardIfUnusable(const QString &path);

    Result<State> state() const;
    /// Drops all rows.
    Result<> startModel(const ModelSignature &model);

    /// By id.
    Result<QHash<qint64, qint64>> textHashes(ItemKind kind) const;
    Result<std::optional<Row>> find(ItemKey key) const;
    Result<std::optional<Row>> withText(qint64 textHash) const;
    /// Visits the rows that were written after `sequence`, without their pieces' hashes.
    Result<> forEachSince(ItemKind kind, qint64 sequence,
                          const std::function<void(const Row &)> &visit) const;

    /// Does nothing if another program has changed the model since `generation`.
    Result<> store(const QList<Row> &rows, qint64 generation);
    /// Returns how many it had.
    Result<qsizetype> remove(ItemKind kind, const QList<qint64> &ids);

private:
    Result<> prepare(const QString &path);
    Result<std::optional<Row>> select(const char *condition, SqlValues values) const;

    std::unique_ptr<Database> m_database;
};

} // namespace lorewright
