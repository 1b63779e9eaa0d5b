#include "lore/tokens/PreTokenizer.h"

#include "core/Json.h"
#include "core/Literals.h"

namespace lorewright {

Error PreTokenizer::unsupported(const QString &part)
{
    return {ErrorKind::Input, tr("This tokenizer uses “%1”, which Lorewright cannot follow. It reads "
                                 "byte-level BPE, as in GPT-2, Llama 3, Qwen and SmolLM.")
                                  .arg(part)};
}

Result<PreTokenizer> PreTokenizer::read(const Json &description)
{
    PreTokenizer splitter;
    LW_CHECK(splitter.add(description));
    if (!splitter.m_isByteLevel)
        return failure(unsupported(tr("characters in place of bytes")));
    return splitter;
}

Result<> PreTokenizer::add(const Json &description)
{
    const QString type = json::textIn(description, "type");
    if (description.is_null() || type == u"Sequence") {
        for (const Json &inner : json::member(description, "pretokenizers"))
            LW_CHECK(add(inner));
        return {};
    }
    // A later step would see the characters that stand for bytes.
    if (m_isByteLevel)
        return failure(unsupported(tr("%1 after ByteLevel").arg(type)));
    if (type == u"Digits")
        return addPattern(json::member(description, "individual_digits") == true ? uR"(\p{N})"_s
                                                                                 : uR"(\p{N}+)"_s);
    if (type == u"ByteLevel") {
        m_isByteLevel = true;
        const bool addsSpace = json::member(description, "add_prefix_space") == true;
        if (json::member(description, "use_regex") != false)
            return addPattern(
                uR"('s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+)"_s,
                addsSpace);
        m_steps.append({std::nullopt, addsSpace});
        return {};
    }
    if (type != u"Split")
        return failure(unsupported(type));
    if (const QString behaviour = json::textIn(description, "behavior"); behaviour != u"Isolated")
        return failure(unsupported(u"Split: "_s + behaviour));
    const Json &pattern = json::member(description, "pattern");
    return addPattern(json::toText(json::member(pattern, "Regex"))
                          .value_or(QRegularExpression::escape(json::textIn(pattern, "String"))));
}

Result<> PreTokenizer::addPattern(QString pattern, bool addsSpace)
{
    // PCRE2's own \s also takes U+180E.
    pattern.replace(uR"(\s)"_s, uR"(\p{White_Space})"_s).replace(uR"(\S)"_s, uR"(\P{White_Space})"_s);
    const QRegularExpression compiled(pattern, QRegularExpression::UseUnicodePropertiesOption);
    if (!compiled.isValid())
        return failure(ErrorKind::Input,
                       tr("The tokenizer’s pattern cannot be run: %1.").arg(compiled.errorString()));
    m_steps.append({compiled, addsSpace});
    return {};
}

void PreTokenizer::Step::split(QString text, QStringList &words) const
{
    if (addsSpace && !text.startsWith(u' '))
        text.prepend(u' ');
    qsizetype done = 0;
    const auto takeUpTo = [&](qsizetype end) {
        if (end > done)
            words.append(text.sliced(done, end - done));
        done = end;
    };
    if (pattern) {
        for (const QRegularExpressionMatch &match : pattern->globalMatch(text)) {
            takeUpTo(match.capturedStart());
            takeUpTo(match.capturedEnd());
        }
    }
    takeUpTo(text.size());
}

QStringList PreTokenizer::split(const QString &text) const
{
    QStringList words(int(!text.isEmpty()), text);
    for (const Step &step : m_steps) {
        for (const QString &word : std::exchange(words, {}))
            step.split(word, words);
    }
    return words;
}

} // namespace lorewright
