#include "cli/TokensVerb.h"

#include "cli/StoryOptions.h"
#include "core/Files.h"
#include "core/Json.h"
#include "core/Literals.h"
#include "core/Unicode.h"
#include "lore/tokens/TokenCounter.h"
#include "lore/tokens/Tokenizer.h"

namespace lorewright {

Verb::Declaration TokensVerb::declare() const
{
    return {u"tokens"_s,
            tr("[FILE...] [--text TEXT]"),
            tr("Count the tokens of texts."),
            0,
            anyNumber,
            {{u"text"_s, tr("A text to count. Repeat it for several."), tr("TEXT")}, tokenizerOption()}};
}

Result<ExitCode> TokensVerb::run(Invocation &call) const
{
    QStringList texts = call.options().values(u"text"_s);
    for (const QString &path : call.arguments()) {
        LW_TRY(const QByteArray bytes,
               readFile(path).map_error([&](const Error &cause) { return aboutFile(path, cause); }));
        texts.append(unicode::fromUtf8(decodeText(bytes).utf8));
    }
    if (texts.isEmpty())
        return failure(ErrorKind::Input, tr("Give a file or --text."));
    LW_TRY(const auto tokenizer, tokenizerAt(call.options().value(u"tokenizer"_s)));

    Json counts = Json::array();
    for (const QString &text : std::as_const(texts)) {
        const qint64 sillyTavern = TokenCounter{Profile::SillyTavern}.count(text);
        const qint64 classic = TokenCounter{Profile::Classic}.count(text);
        QString line =
            tr("%1 (sillytavern’s estimate), %2 (classic’s estimate)").arg(sillyTavern).arg(classic);
        counts.push_back({{"sillytavern", sillyTavern}, {"classic", classic}});
        if (tokenizer) {
            const std::vector<int> ids = tokenizer->encode(text);
            line = tr("%1 (exact, by %2), %3").arg(QString::number(ids.size()), tokenizer->name(), line);
            counts.back().update({{"exact", ids.size()}, {"ids", ids}});
        }
        if (!call.wantsJson())
            call.print(line);
    }
    if (call.wantsJson())
        call.print(counts);
    return ExitCode::Done;
}

} // namespace lorewright
