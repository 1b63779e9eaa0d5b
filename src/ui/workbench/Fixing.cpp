#include "ui/workbench/Fixing.h"

#include "services/BulkEditing.h"

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Fixing)
};

} // namespace

void applyFixes(Workspace &workspace, QObject *context, const QString &label, BookId book,
                const QList<Fix> &fixes)
{
    const Bench before = workspace.bench.bench();
    Bench bench = before;
    qsizetype rows = 0;
    for (const Fix &fix : fixes) {
        if (fix.editSettings)
            fix.editSettings(bench.settings);
        rows += fix.edits.size();
    }
    if (bench != before) {
        workspace.bench.setBench(bench);
        workspace.offerBenchBack(
            Text::tr("Changed the test bench’s settings. Your front end needs the same change."), before);
    }
    if (std::ranges::any_of(fixes, &Fix::changesBook)) {
        workspace.write(
            rows, context, [=](Library &library) { return BulkEditing(library).apply(label, book, fixes); },
            [&workspace, label] { workspace.offerUndo(Text::tr("Done: %1.").arg(label)); });
    }
}

} // namespace lorewright
