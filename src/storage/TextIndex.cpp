#include "storage/TextIndex.h"

#include "core/Json.h"
#include "core/Unicode.h"
#include "storage/IntegerColumn.h"

namespace lorewright {

// The indexes hold no text, so a row is taken out by giving its words again. Whatever this file does to a
// text must therefore never change, nor depend on Qt's Unicode tables, unless a migration builds the indexes
// anew.

namespace {

constexpr std::array<const char *, allItemKinds.size()> kindTables = {"books", "entries", "resources",
                                                                      "rules"};

std::string tableOfRows(ItemKind kind)
{
    return kindTables[size_t(kind)];
}

QByteArray withWordsApart(const QByteArray &utf8)
{
    if (std::ranges::none_of(utf8, [](char byte) { return uchar(byte) >= 0xE0; }))
        return utf8;
    std::u32string spaced;
    for (const char32_t c : unicode::fromUtf8(utf8).toStdU32String()) {
        if (TextIndex::standsAlone(c))
            spaced += {U' ', c, U' '};
        else
            spaced += c;
    }
    return unicode::toUtf8(QString::fromStdU32String(spaced));
}

/// Each name as one word. Names are set apart by line ends or unit separators.
QByteArray runTogether(const QByteArray &names)
{
    constexpr qsizetype longest = 120;
    const auto isGap = [](char16_t c) {
        const bool isAsciiSign = c < 0x80 && !QChar::isLetterOrNumber(c);
        return isAsciiSign || (c >= 0xA0 && c <= 0xBF) || (c >= 0x2000 && c <= 0x2BFF)
               || (c >= 0x3000 && c <= 0x3004) || (c >= 0x3008 && c <= 0x3020) || c == 0x30FB
               || (c >= 0xFF01 && c <= 0xFF0F);
    };
    QString words;
    qsizetype length = 0;
    for (const QChar c : unicode::fromUtf8(names)) {
        if (c == u'\n' || c == u'\x1F') {
            words += u' ';
            length = 0;
        } else if (!isGap(c.unicode()) && ++length <= longest) {
            words += c;
        }
    }
    return unicode::toUtf8(words);
}

QString quoted(const QByteArray &utf8)
{
    return u'"' + unicode::fromUtf8(utf8).replace(u'\0', u' ').replace(u'"', u"\"\""_s) + u'"';
}

} // namespace

std::string TextIndex::tableOf(ItemKind kind, Part part)
{
    return tableOfRows(kind) + (part == Part::Names ? "_names" : "_text");
}

std::vector<std::string> TextIndex::tables()
{
    std::vector<std::string> all;
    for (const ItemKind kind : allItemKinds) {
        all.push_back(tableOf(kind, Part::Text));
        if (kind != ItemKind::Rule)
            all.push_back(tableOf(kind, Part::Names));
    }
    return all;
}

bool TextIndex::standsAlone(char32_t c)
{
    // Korean has spaces, but its particles and compounds are written on.
    constexpr auto blocks = std::to_array<std::pair<char32_t, char32_t>>({
        {0x0E00, 0x0EFF},   // Thai, Lao
        {0x1000, 0x109F},   // Myanmar
        {0x1780, 0x17FF},   // Khmer
        {0x3005, 0x3007},   // Ideographic marks
        {0x3040, 0x31FF},   // Kana, Bopomofo
        {0x3400, 0x9FFF},   // Han
        {0xAC00, 0xD7AF},   // Hangul
        {0xF900, 0xFAFF},   // Han
        {0xFF66, 0xFF9F},   // Half-width kana
        {0x20000, 0x3FFFF}, // Han
    });
    return c >= blocks.front().first && std::ranges::any_of(blocks, [c](const auto &block) {
               return c >= block.first && c <= block.second;
           });
}

QString TextIndex::phrase(const QString &text)
{
    return quoted(withWordsApart(unicode::toUtf8(text)));
}

QString TextIndex::wholeName(const QString &text)
{
    return u"whole : ^"_s + quoted(runTogether(unicode::toUtf8(text.simplified())));
}

QString TextIndex::wholeNameOrKey(const QString &text)
{
    return u"whole : "_s + quoted(runTogether(unicode::toUtf8(text.simplified())));
}

Result<bool> TextIndex::has(ItemKind kind, const QString &expression) const
{
    return m_database
        .integer("SELECT EXISTS (SELECT 1 FROM " + tableOf(kind, Part::Text) + "(?))", {expression})
        .map([](qint64 found) { return found != 0; });
}

Result<QStringList> TextIndex::words(ItemKind kind, Part part, const QString &start, qsizetype shortest,
                                     qsizetype longest) const
{
    LW_TRY(const auto joined,
           m_database.row("SELECT group_concat(term, ' ') FROM " + tableOf(kind, part)
                              + "_words WHERE term >= ? AND term <= ? AND length(term) BETWEEN ? AND ?",
                          {start, QString(start + u"\U0010FFFD"_s), shortest, longest},
                          [](SqlRow &row) { return row.text(); }));
    return joined.value_or(QString()).split(u' ', Qt::SkipEmptyParts);
}

Result<QStringList> TextIndex::wordsAmong(ItemKind kind, Part part, const QStringList &candidates) const
{
    return m_database.rows("SELECT term FROM json_each(?) CROSS JOIN " + tableOf(kind, part)
                               + "_words ON term = value",
                           {unicode::fromUtf8(json::compact(json::fromTextList(candidates)))},
                           [](SqlRow &row) { return row.text(); });
}

Result<std::vector<TextIndex::Occurrence>> TextIndex::occurrences(ItemKind kind, const QString &word) const
{
    LW_TRY(const QList<qint64> places,
           readIntegers(m_database,
                        "SELECT (doc << 26) + (((col <> 'name') + (col = 'content')) << 24) + offset FROM "
                            + tableOf(kind, Part::Text) + "_places WHERE term = ?",
                        {word}));
    std::vector<Occurrence> all;
    for (const qint64 packed : places)
        all.push_back({packed >> 26, Occurrence::Field(packed >> 24 & 3), int(packed & 0xFFFFFF)});
    return all;
}

Result<qint64> TextIndex::sizeOf(ItemKind kind) const
{
    return m_database.integer("SELECT through FROM text_indexed WHERE kind = ?", {int(kind)});
}

Result<bool> TextIndex::isBehind() const
{
    return m_database.integer("SELECT EXISTS (SELECT 1 FROM text_behind)").map([](qint64 found) {
        return found != 0;
    });
}

Result<> TextIndex::apply(Edit edit, ItemKind kind, SqlRow &row)
{
    const qint64 id = row.integer();
    const QByteArray name = row.bytes();
    const QByteArray keys = row.bytes();
    const auto write = [&](Part part, const char *lastColumn, const QByteArray &last) {
        const std::string table = tableOf(kind, part);
        return m_database.run("INSERT INTO " + table + " (" + table + ", rowid, name, keys, " + lastColumn
                                  + ") VALUES (?, ?, CAST(? AS TEXT), CAST(? AS TEXT), CAST(? AS TEXT))",
                              {edit == Edit::Remove ? SqlValue("delete"_L1) : std::nullopt, id,
                               withWordsApart(name), withWordsApart(keys), last});
    };
    LW_CHECK(write(Part::Text, "content", withWordsApart(row.bytes())));
    return kind == ItemKind::Rule ? Result<>() : write(Part::Names, "whole", runTogether(name + '\n' + keys));
}

Result<> TextIndex::catchUp(ItemKind kind)
{
    const std::string columns =
        "SELECT id, CAST(name AS BLOB), CAST(keys AS BLOB), CAST(content AS BLOB) FROM ";
    const std::string present = columns + tableOfRows(kind) + "_to_index";
    const auto add = [&](SqlRow &row) { return apply(Edit::Add, kind, row); };
    LW_CHECK(m_database.forEachRow(columns + "text_outdated WHERE kind = ? ORDER BY id", {int(kind)},
                                   [&](SqlRow &row) { return apply(Edit::Remove, kind, row); }));
    LW_CHECK(m_database.forEachRow(
        present + " WHERE id IN (SELECT id FROM text_outdated WHERE kind = ?) ORDER BY id", {int(kind)},
        add));
    LW_TRY(const qint64 through, sizeOf(kind));
    LW_CHECK(m_database.forEachRow(present + " WHERE id > ? ORDER BY id", {through}, add));
    LW_CHECK(m_database.run("DELETE FROM text_outdated WHERE kind = ?", {int(kind)}));
    return m_database.run("UPDATE text_indexed SET through = (SELECT seq FROM sqlite_sequence WHERE name = "
                          "text_indexed.name) WHERE kind = ?",
                          {int(kind)});
}

Result<> TextIndex::catchUp()
{
    LW_TRY(const QList<ItemKind> kinds, m_database.rows("SELECT kind FROM text_behind", {},
                                                        [](SqlRow &row) { return ItemKind(row.integer()); }));
    for (const ItemKind kind : kinds)
        LW_CHECK(catchUp(kind));
    return {};
}

} // namespace lorewright
