#pragma once

#include "analysis/lint/Lint.h"

namespace lorewright {

/// What the checks share while they run.
class LintRun
{
public:
    LintRun(const LinkGraph &links, const QList<Message> &messages);

    void report(Check check, int row, const AnyEntryMember &field, const QString &message,
                const QList<Fix> &fixes = {});
    void reportBook(Check check, const QString &message, const QList<Fix> &fixes = {});

    const LinkGraph &graph;
    const BoundBook &book;
    const QList<Message> &chat;
    std::vector<int> rows;            ///< Of the entries that are on.
    std::vector<SearchText> speakers; ///< Their names, if those are scanned.
    QList<Finding> findings;
};

void checkKeys(LintRun &run, int row);
void checkPattern(LintRun &run, int row, EntryMember<QStringList> list, const QString &key);
void checkContent(LintRun &run, int row);
void checkSettings(LintRun &run, int row);
void checkPlurals(LintRun &run);
void checkAcrossEntries(LintRun &run);
void checkBudgetAndRecursion(LintRun &run);

} // namespace lorewright
