#include "rules/RuleContext.h"

#include "core/Files.h"
#include "core/Literals.h"

namespace lorewright {

QString formatContext(const QList<Rule> &rules, const ContextLimits &limits)
{
    constexpr auto separator = "\n\n---\n\n"_L1;
    QString context;
    for (const Rule &rule : rules.mid(0, limits.rules)) {
        const QString edition = rule.source.kind == RuleSource::Kind::Srd2024 ? u" (2024)"_s : QString();
        const QString block = u"## %1%2\n\n%3"_s.arg(rule.title, edition, rule.content);
        if (context.isEmpty() && block.size() > limits.characters) {
            const QString start = block.left(std::max<qsizetype>(limits.characters - 1, 1));
            return (start.back().isHighSurrogate() ? start.chopped(1) : start) + u'…';
        }
        if (context.isEmpty())
            context = block;
        else if (context.size() + separator.size() + block.size() <= limits.characters)
            context += separator + block;
    }
    return context;
}

QString gameMasterPrompt(const QList<Rule> &rules, const ContextLimits &limits)
{
    // The file has the role, then a line of dashes, and then what is said around the rules.
    static const QStringList parts =
        QString::fromUtf8(readFile(u":/prompts/game-master.md"_s).value_or(QByteArray())).split(u"---"_s);
    const QString role = parts.value(0).trimmed();
    const QString context = formatContext(rules, limits);
    return context.isEmpty() ? role
                             : role + u"\n\n"_s + parts.value(1).trimmed().replace(u"{rules}"_s, context);
}

} // namespace lorewright
