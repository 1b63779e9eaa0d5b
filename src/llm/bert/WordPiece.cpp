#include "llm/bert/WordPiece.h"

#include "core/Json.h"
#include "core/Literals.h"
#include "core/Unicode.h"

namespace lorewright {

namespace {

bool isIdeograph(char32_t c)
{
    return (c >= 0x3400 && c <= 0x4DBF) || (c >= 0x4E00 && c <= 0x9FFF) || (c >= 0xF900 && c <= 0xFAFF)
           || (c >= 0x20000 && c <= 0x2A6DF) || (c >= 0x2A700 && c <= 0x2CEAF)
           || (c >= 0x2F800 && c <= 0x2FA1F);
}

bool standsAlone(char32_t c)
{
    return QChar::isPunct(c) || (c < 0x80 && QChar::isSymbol(c)) || isIdeograph(c);
}

bool isDropped(char32_t c)
{
    const QChar::Category category = QChar::category(c);
    const bool isControl = category == QChar::Other_Control || category == QChar::Other_Format
                           || category == QChar::Other_PrivateUse;
    return c == QChar::ReplacementCharacter || (isControl && c != U'\t' && c != U'\n' && c != U'\r');
}

} // namespace

Result<WordPiece> WordPiece::fromJson(const Json &file)
{
    const Json &model = json::member(file, "model");
    const Json &vocabulary = json::member(model, "vocab");
    const Json &normalizer = json::member(file, "normalizer");
    if (!vocabulary.is_object() || json::member(normalizer, "type") != "BertNormalizer"
        || json::member(model, "continuing_subword_prefix") != "##")
        return failure(ErrorKind::Input, tr("This is not the WordPiece tokenizer of a BERT model."));

    WordPiece tokenizer;
    for (const auto &[piece, number] : vocabulary.items()) {
        const int id = json::toInt(number).value_or(-1);
        if (id < 0)
            return failure(ErrorKind::Input,
                           tr("The token “%1” has no valid number.").arg(QString::fromStdString(piece)));
        tokenizer.m_highest = std::max(tokenizer.m_highest, id);
        if (piece.starts_with("##"))
            tokenizer.m_laterPieces.insert(QString::fromStdString(piece.substr(2)), id);
        else
            tokenizer.m_firstPieces.insert(QString::fromStdString(piece), id);
    }
    for (const QString &special : {u"[UNK]"_s, u"[CLS]"_s, u"[SEP]"_s, u"[PAD]"_s, u"[MASK]"_s}) {
        if (!tokenizer.m_firstPieces.contains(special))
            return failure(ErrorKind::Input, tr("The token “%1” has no valid number.").arg(special));
        tokenizer.m_specials.append({special, tokenizer.m_firstPieces.value(special)});
    }
    tokenizer.m_unknown = tokenizer.m_specials[0].second;
    tokenizer.m_start = tokenizer.m_specials[1].second;
    tokenizer.m_end = tokenizer.m_specials[2].second;
    tokenizer.m_lowersCase = json::toBool(json::member(normalizer, "lowercase")).value_or(true);
    tokenizer.m_stripsAccents =
        json::toBool(json::member(normalizer, "strip_accents")).value_or(tokenizer.m_lowersCase);
    return tokenizer;
}

QString WordPiece::normalized(const QString &text) const
{
    std::u32string kept;
    for (const char32_t c :
         (m_stripsAccents ? text.normalized(QString::NormalizationForm_D) : text).toStdU32String()) {
        if (isDropped(c) || (m_stripsAccents && QChar::category(c) == QChar::Mark_NonSpacing))
            continue;
        if (standsAlone(c))
            kept += {U' ', c, U' '};
        else if (QChar::isSpace(c))
            kept += U' ';
        else
            kept += m_lowersCase ? QChar::toLower(c) : c;
    }
    return QString::fromStdU32String(kept);
}

void WordPiece::encodeWord(QStringView word, std::vector<int> &ids) const
{
    constexpr qsizetype longestWord = 100;
    const size_t before = ids.size();
    qsizetype start = 0;
    for (qsizetype end = unicode::codePointCount(word) > longestWord ? 0 : word.size(); end > start; --end) {
        const QHash<QString, int> &pieces = start == 0 ? m_firstPieces : m_laterPieces;
        if (const auto found = pieces.constFind(QString::fromRawData(word.data() + start, end - start));
            found != pieces.cend()) {
            ids.push_back(*found);
            start = std::exchange(end, word.size() + 1);
        }
    }
    if (start < word.size()) {
        ids.resize(before);
        ids.push_back(m_unknown);
    }
}

void WordPiece::encodePlain(const QString &text, std::vector<int> &ids) const
{
    const QString words = normalized(text);
    for (const QStringView word : QStringView(words).split(u' ', Qt::SkipEmptyParts))
        encodeWord(word, ids);
}

std::vector<int> WordPiece::encode(const QString &text) const
{
    std::vector<int> ids;
    qsizetype start = 0;
    for (qsizetype at = text.indexOf(u'['); at >= 0; at = text.indexOf(u'[', at + 1)) {
        const auto special = std::ranges::find_if(m_specials, [&](const auto &each) {
            return QStringView(text).sliced(at).startsWith(each.first);
        });
        if (special != m_specials.end()) {
            encodePlain(text.sliced(start, at - start), ids);
            ids.push_back(special->second);
            start = at + special->first.size();
        }
    }
    encodePlain(text.sliced(start), ids);
    return ids;
}

std::vector<int> WordPiece::encodeInput(const QString &text, size_t most) const
{
    std::vector<int> ids = encode(text);
    ids.resize(std::min(ids.size(), most - 2));
    ids.insert(ids.begin(), m_start);
    ids.push_back(m_end);
    return ids;
}

} // namespace lorewright
