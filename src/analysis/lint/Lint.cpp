#include "analysis/lint/Lint.h"

#include "analysis/Quoting.h"
#include "analysis/lint/LintRun.h"

#include <QCoreApplication>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Lint)
};

QStringList without(QStringList checks, Check check)
{
    checks.removeAll(checkId(check));
    return checks;
}

} // namespace

QString Finding::sentence() const
{
    return entry ? Text::tr("%1: %2").arg(inQuotes(entry->name), message) : message;
}

LintRun::LintRun(const LinkGraph &links, const QList<Message> &messages)
    : graph(links)
    , book(links.book())
    , chat(messages)
{
    for (int row = 0; row < book.size(); ++row) {
        if (!book.compiled().isOff(row))
            rows.push_back(row);
    }
    if (book.isClassic() || !book.settings().sillyTavern.includeNames)
        return;
    QStringList names = {book.participants().character.name, book.participants().userName};
    for (const Message &message : chat)
        names.append(message.name.value_or(book.participants().nameOf(message.speaker)));
    names.removeDuplicates();
    for (const QString &name : std::as_const(names))
        speakers.emplace_back(name);
}

void LintRun::report(Check check, int row, const AnyEntryMember &field, const QString &message,
                     const QList<Fix> &fixes)
{
    if (appliesUnder(check, book.settings().profile))
        findings.append({check, book.compiled().label(row), &entryField(field), message, fixes,
                         isMuted(check, book.info(), &book.entry(row))});
}

void LintRun::reportBook(Check check, const QString &message, const QList<Fix> &fixes)
{
    if (appliesUnder(check, book.settings().profile))
        findings.append({check, std::nullopt, nullptr, message, fixes, isMuted(check, book.info(), nullptr)});
}

Result<QList<Finding>> lint(const LinkGraph &graph, const QList<Message> &chat, const Progress &progress)
{
    LintRun run(graph, chat);
    for (const int row : run.rows) {
        LW_CHECK(progress.advance(row, 2 * qint64(run.book.size())));
        checkKeys(run, row);
        checkContent(run, row);
        checkSettings(run, row);
    }
    for (const auto check : {checkPlurals, checkAcrossEntries, checkBudgetAndRecursion}) {
        LW_CHECK(progress.advance(1, 2));
        check(run);
    }
    std::stable_sort(run.findings.begin(), run.findings.end(),
                     [](const Finding &a, const Finding &b) { return a.check < b.check; });
    return std::move(run.findings);
}

bool isMuted(Check check, const BookInfo &book, const Entry *entry)
{
    const QString id = checkId(check);
    return book.extras.mutedChecks.contains(id) || (entry && entry->mutedChecks.value().contains(id));
}

Fix muting(Check check, EntryId entry)
{
    Fix fix = {Text::tr("Mute %1").arg(inQuotes(checkTitle(check)))};
    if (entry.isValid())
        fix.edits.append({entry, addingKeys(&Entry::mutedChecks, {checkId(check)})});
    else
        fix.editBook = [check](BookInfo &info) {
            info.extras.mutedChecks = without(info.extras.mutedChecks, check) << checkId(check);
        };
    return fix;
}

Fix unmuting(Check check, EntryId entry)
{
    Fix fix = {.label = Text::tr("Unmute %1").arg(inQuotes(checkTitle(check))),
               .editBook = [check](BookInfo &info) {
                   info.extras.mutedChecks = without(info.extras.mutedChecks, check);
               }};
    if (entry.isValid())
        fix.edits.append({entry, replacingKey(&Entry::mutedChecks, checkId(check), {})});
    return fix;
}

} // namespace lorewright
