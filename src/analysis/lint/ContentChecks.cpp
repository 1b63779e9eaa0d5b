#include "analysis/Quoting.h"
#include "analysis/lint/LintRun.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::ContentChecks)
};

/// A well-known macro with one or two braces on each side.
const QRegularExpression &macroShape()
{
    static const QRegularExpression shape(
        uR"((\{\{?) *(char|user|persona|description|personality|scenario) *(\}\}?))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return shape;
}

void repairMacros(Entry &entry)
{
    entry.content = QString(entry.content.value()).replace(macroShape(), uR"({{\2}})"_s);
}

void checkMacros(LintRun &run, int row)
{
    const Entry &entry = run.book.entry(row);
    const QString &content = entry.content.value();
    if (!content.contains(u'{'))
        return;
    for (const QRegularExpressionMatch &match : macroShape().globalMatch(content)) {
        if (match.capturedLength(1) == 1 || match.capturedLength(3) == 1) {
            const QString meant = u"{{%1}}"_s.arg(match.captured(2));
            run.report(Check::BrokenMacro, row, &Entry::content,
                       Text::tr("%1 lacks a brace.").arg(inQuotes(match.captured())),
                       {Fix::of(Text::tr("Change it to %1").arg(inQuotes(meant)), entry, repairMacros)});
            return;
        }
    }
    QList<qsizetype> open;
    for (qsizetype at = 0; at + 1 < content.size(); ++at) {
        const QStringView rest = QStringView(content).sliced(at);
        if (rest.startsWith(u"{{") && !rest.startsWith(u"{{{")) {
            open.append(at++);
        } else if (rest.startsWith(u"}}") && !open.isEmpty()) {
            open.removeLast();
            ++at;
        }
    }
    if (constexpr qsizetype shown = 24; !open.isEmpty())
        run.report(
            Check::BrokenMacro, row, &Entry::content,
            Text::tr("The braces at %1 are never closed.").arg(inQuotes(content.mid(open.first(), shown))));
}

void trimDecorators(Entry &entry)
{
    static const QRegularExpression padded(uR"(^(@@(?:dont_)?activate)[ \t\r]+$)"_s,
                                           QRegularExpression::MultilineOption);
    entry.content = QString(entry.content.value()).replace(padded, uR"(\1)"_s);
}

void checkDecorators(LintRun &run, int row)
{
    const Entry &entry = run.book.entry(row);
    const auto isObeyed = [](QStringView line) {
        return line == u"@@activate" || line == u"@@dont_activate";
    };
    for (const QStringView line : QStringView(entry.content.value()).tokenize(u'\n')) {
        if (!line.startsWith(u"@@"))
            return;
        if (isObeyed(line) || line.startsWith(u"@@@"))
            continue;
        if (isObeyed(line.trimmed()))
            run.report(
                Check::IdleDecorator, row, &Entry::content,
                Text::tr("%1 has a space or a Windows line end after it.").arg(inQuotes(line.toString())),
                {Fix::of(Text::tr("Make it work"), entry, trimDecorators)});
        else
            run.report(Check::IdleDecorator, row, &Entry::content,
                       Text::tr("The line %1 does nothing.").arg(inQuotes(line.toString())));
    }
}

void checkSubject(LintRun &run, int row)
{
    const Entry &entry = run.book.entry(row);
    const std::span<const int> keys = run.book.compiled().primaryKeys(row);
    if (keys.empty() || !run.book.needsKey(row))
        return;
    const SearchText content(run.book.contentOf(row));
    const QString title = entry.title.value().simplified();
    const auto isNamed = [&](int number) {
        const Key &key = run.book.keys().key(number);
        return key.isRegex() ? key.find(content, run.book.optionsOf(row)).found.has_value()
                             : content.raw().contains(key.text(), Qt::CaseInsensitive);
    };
    if (std::ranges::any_of(keys, isNamed)
        || (!title.isEmpty() && content.raw().contains(title, Qt::CaseInsensitive)))
        return;
    const auto prefixTitle = [title](Entry &changed) {
        const QString &text = changed.content.value();
        changed.content = QString(text).insert(Decorators::of(text).contentStart, title + u": "_s);
    };
    run.report(Check::SubjectMissing, row, &Entry::content,
               Text::tr("Its content has neither its title nor any of its keys."),
               title.isEmpty() ? QList<Fix>()
                               : QList{Fix::of(Text::tr("Start it with the title"), entry, prefixTitle)});
}

} // namespace

void checkContent(LintRun &run, int row)
{
    const Entry &entry = run.book.entry(row);
    if (QStringView(entry.content.value()).trimmed().isEmpty()) {
        if (!entry.stages.value().isEmpty())
            return;
        run.report(Check::EmptyContent, row, &Entry::content, Text::tr("It has no content."),
                   {Fix::of(Text::tr("Switch it off"), entry, setting(&Entry::disabled, true))});
        return;
    }
    checkMacros(run, row);
    checkDecorators(run, row);
    checkSubject(run, row);
}

} // namespace lorewright
