#include "lore/tokens/Tokenizer.h"

#include "core/Files.h"
#include "core/Json.h"
#include "core/JsonReader.h"
#include "core/Literals.h"
#include "core/Unicode.h"

#include <QDir>

namespace lorewright {

Result<std::shared_ptr<const Tokenizer>> Tokenizer::load(const QString &path)
{
    const auto tokenizer = std::make_shared<Tokenizer>();
    const QFileInfo file(path);
    tokenizer->m_name =
        file.completeBaseName() == u"tokenizer" ? file.absoluteDir().dirName() : file.completeBaseName();
    const Result<> read =
        readFile(path)
            .and_then([](const QByteArray &bytes) { return json::parse(decodeText(bytes).utf8); })
            .and_then([&](const Json &document) { return tokenizer->read(document); });
    if (!read)
        return failure(aboutFile(path, read.error()));
    return tokenizer;
}

Result<> Tokenizer::read(const Json &file)
{
    const Json &model = json::member(file, "model");
    if (!model.is_object())
        return failure(ErrorKind::Input,
                       tr("This is not a tokenizer. Choose the file tokenizer.json of a model."));
    LW_TRY(m_pairs, BytePairs::read(model));
    LW_TRY(m_splitter, PreTokenizer::read(json::member(file, "pre_tokenizer")));
    LW_CHECK(readNormalizer(json::member(file, "normalizer")));

    for (const Json &added : json::member(file, "added_tokens")) {
        const auto isOn = [&added](std::string_view name) { return json::member(added, name) == true; };
        if (isOn("single_word"))
            return failure(PreTokenizer::unsupported(u"single_word"_s));
        const AddedToken token = {json::textIn(added, "content"),
                                  json::toInt(json::member(added, "id")).value_or(0), isOn("normalized"),
                                  isOn("lstrip"), isOn("rstrip")};
        if (!token.text.isEmpty())
            m_added[token.text.front()].append(token);
    }
    for (QList<AddedToken> &tokens : m_added)
        std::ranges::sort(tokens, {}, [](const AddedToken &token) { return -token.text.size(); });
    return {};
}

Result<> Tokenizer::readNormalizer(const Json &normalizer)
{
    static const QHash<QString, QString::NormalizationForm> forms = {
        {u"NFC"_s, QString::NormalizationForm_C},
        {u"NFD"_s, QString::NormalizationForm_D},
        {u"NFKC"_s, QString::NormalizationForm_KC},
        {u"NFKD"_s, QString::NormalizationForm_KD}};
    const QString type = json::textIn(normalizer, "type");
    if (forms.contains(type))
        m_forms.append(forms.value(type));
    else if (!normalizer.is_null() && type != u"Sequence")
        return failure(PreTokenizer::unsupported(type));
    for (const Json &inner : json::member(normalizer, "normalizers"))
        LW_CHECK(readNormalizer(inner));
    return {};
}

std::vector<int> Tokenizer::encode(const QString &text) const
{
    std::vector<int> ids;
    // No pattern matches in a text with half of a surrogate pair.
    encode(text.isValidUtf16() ? text : unicode::fromUtf8(unicode::toUtf8(text)), false, ids);
    return ids;
}

const Tokenizer::AddedToken *Tokenizer::addedTokenAt(QStringView rest, bool isNormalized) const
{
    const auto tokens = m_added.constFind(rest.front());
    if (tokens == m_added.cend())
        return nullptr;
    const auto found = std::ranges::find_if(*tokens, [&](const AddedToken &token) {
        return token.isNormalized == isNormalized && rest.startsWith(token.text);
    });
    return found == tokens->end() ? nullptr : &*found;
}

void Tokenizer::encode(QStringView text, bool isNormalized, std::vector<int> &ids) const
{
    qsizetype done = 0;
    for (qsizetype at = 0; at < text.size();) {
        const AddedToken *token = addedTokenAt(text.sliced(at), isNormalized);
        if (!token) {
            ++at;
            continue;
        }
        QStringView before = text.sliced(done, at - done);
        while (token->stripsLeft && !before.isEmpty() && before.back().isSpace())
            before.chop(1);
        encodeBetweenAdded(before, isNormalized, ids);
        ids.push_back(token->id);
        at += token->text.size();
        while (token->stripsRight && at < text.size() && text[at].isSpace())
            ++at;
        done = at;
    }
    encodeBetweenAdded(text.sliced(done), isNormalized, ids);
}

void Tokenizer::encodeBetweenAdded(QStringView text, bool isNormalized, std::vector<int> &ids) const
{
    QString plain = text.toString();
    if (isNormalized) {
        for (const QString &word : m_splitter.split(plain))
            m_pairs.encode(unicode::toUtf8(word), ids);
        return;
    }
    for (const QString::NormalizationForm form : m_forms)
        plain = plain.normalized(form);
    encode(plain, true, ids);
}

} // namespace lorewright
