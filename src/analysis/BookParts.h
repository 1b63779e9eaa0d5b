#pragma once

#include "lore/Book.h"

#include <QCoreApplication>

namespace lorewright {

struct BookParts {
    Q_DECLARE_TR_FUNCTIONS(lorewright::BookParts)
};

/// Calls `visit(name, label, valueIn)` for each of a book's own values that is merged and compared as a
/// whole. `valueIn` gives the reference to it in a BookInfo.
template<class Visit>
void forEachBookPart(Visit visit)
{
    visit("description", BookParts::tr("Description"), [](auto &book) -> auto & { return book.description; });
    visit("scan_depth", BookParts::tr("Scan depth"),
          [](auto &book) -> auto & { return book.settings.scanDepth; });
    visit("token_budget", BookParts::tr("Token budget"),
          [](auto &book) -> auto & { return book.settings.tokenBudget; });
    visit("recursive_scanning", BookParts::tr("Recursion"),
          [](auto &book) -> auto & { return book.settings.recursive; });
    visit("folders", BookParts::tr("Folders"), [](auto &book) -> auto & { return book.extras.folders; });
    visit("tests", BookParts::tr("Lore tests"), [](auto &book) -> auto & { return book.extras.tests; });
    visit("muted_checks", BookParts::tr("Muted checks"),
          [](auto &book) -> auto & { return book.extras.mutedChecks; });
}

// Those values in words.
QString partText(const QString &text);
QString partText(std::optional<int> number);
QString partText(std::optional<bool> flag);
QString partText(const QStringList &names);
QString partText(const QList<Folder> &folders);
QString partText(const QList<LoreTest> &tests);

} // namespace lorewright
