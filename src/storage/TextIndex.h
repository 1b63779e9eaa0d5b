#pragma once

#include "storage/Database.h"
#include "storage/Item.h"

namespace lorewright {

/// The full-text indexes of a library: one for the whole text of each kind, and for all but rules a small one
/// for names, where even one letter can be looked up quickly.
///
/// No store has to keep them in step. Triggers note what a row said before it changed, and catchUp() does the
/// rest in bulk, just before each commit.
class TextIndex
{
public:
    enum class Part { Names, Text };

    /// One place where a word stands.
    struct Occurrence {
        enum class Field : quint8 { Name, Keys, Content };

        qint64 id = 0;
        Field field = Field::Content;
        int offset = 0; ///< In words.

        friend auto operator<=>(const Occurrence &, const Occurrence &) = default;
    };

    explicit TextIndex(Database &database)
        : m_database(database)
    {}

    static std::string tableOf(ItemKind kind, Part part);
    static std::vector<std::string> tables();
    /// Whether the index takes each such character for a word, since spaces do not show where its words end.
    static bool standsAlone(char32_t c);
    /// For MATCH: finds these words, one after the other. Nothing in the text is taken for syntax.
    static QString phrase(const QString &text);
    /// For MATCH on names: finds what has this as its whole name, apart from case, accents, spaces and
    /// punctuation.
    static QString wholeName(const QString &text);
    /// The same for its name, or one of its keys or aliases.
    static QString wholeNameOrKey(const QString &text);

    /// Whether any row, in any state, matches.
    Result<bool> has(ItemKind kind, const QString &expression) const;
    /// The indexed words that start so and have such a length.
    Result<QStringList> words(ItemKind kind, Part part, const QString &start = {}, qsizetype shortest = 1,
                              qsizetype longest = 100) const;
    /// Those of these that are indexed.
    Result<QStringList> wordsAmong(ItemKind kind, Part part, const QStringList &candidates) const;
    /// By row, field and offset.
    Result<std::vector<Occurrence>> occurrences(ItemKind kind, const QString &word) const;
    /// At least the number of rows, and found at once.
    Result<qint64> sizeOf(ItemKind kind) const;

    /// As after an upgrade.
    Result<bool> isBehind() const;
    /// Inside a transaction.
    Result<> catchUp();

private:
    enum class Edit { Add, Remove };
    Result<> apply(Edit edit, ItemKind kind, SqlRow &row);
    Result<> catchUp(ItemKind kind);

    Database &m_database;
};

} // namespace lorewright
