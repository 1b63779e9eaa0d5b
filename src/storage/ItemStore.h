#pragma once

#include "storage/TextIndex.h"

namespace lorewright {

/// Books, entries and resources as search sees them: only those that the user can open, and no templates.
/// Which rules count is for the RuleCatalogue to say.
class ItemStore
{
public:
    struct Match {
        qint64 id = 0;
        double score = 0; ///< BM25; higher is better.
    };

    /// Of an entry.
    struct Text {
        qint64 id = 0;
        QString name;
        QString content;
    };

    explicit ItemStore(Database &database)
        : m_database(database)
    {}

    /// The best first. Scoring takes microseconds a row, so where more than `mostScored` match, the first of
    /// them come unscored.
    Result<QList<Match>> match(ItemKind kind, TextIndex::Part part, const QString &expression,
                               const ItemFilter &filter, qsizetype limit) const;
    static constexpr qsizetype mostScored = 1500;

    /// Rising.
    Result<QList<qint64>> ids(ItemKind kind, const ItemFilter &filter = {}) const;
    /// In their order, but without those that are gone.
    Result<QList<Item>> items(ItemKind kind, const QList<qint64> &ids) const;
    Result<QList<Text>> entryTexts(const QList<qint64> &ids) const;

    /// For `IN (SELECT value FROM json_each(?))`.
    static SqlValue listOf(const QList<qint64> &ids);

private:
    /// The rows that a filter allows, as SQL for a table named "item", with its two parameters.
    struct Scope {
        std::string table;
        std::string condition;
        SqlValue first = std::nullopt;
        SqlValue second = std::nullopt;
    };

    Result<Scope> scopeOf(ItemKind kind, const ItemFilter &filter) const;
    /// Nothing if there are many.
    Result<std::optional<QList<qint64>>> fewEntriesIn(const Scope &scope) const;

    Database &m_database;
};

} // namespace lorewright
