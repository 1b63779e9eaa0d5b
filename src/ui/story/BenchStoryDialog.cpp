#include "ui/story/BenchStoryDialog.h"

#include "services/BenchRunner.h"
#include "ui/story/StoryEditor.h"
#include "ui/widgets/Dialogs.h"

#include <QBoxLayout>

namespace lorewright {

BenchStoryDialog::BenchStoryDialog(BenchRunner &bench, QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("The Test Bench’s Story"));
    auto *editor = new StoryEditor(this);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(editor);
    layout->addStretch();
    layout->addWidget(buttons);
    setUpDialog(this, buttons);
    resize(380, 260);

    StoryEditor::Names names;
    for (const AttachedBook &attached : bench.lastScan().setup.books)
        names.add(attached.book->book().entries);
    editor->suggest(names);
    editor->setStory(bench.bench().turn.story);
    connect(&bench, &BenchRunner::benchChanged, this,
            [&bench, editor] { editor->setStory(bench.bench().turn.story); });
    connect(editor, &StoryEditor::edited, this, [&bench, editor] {
        Bench changed = bench.bench();
        changed.turn.story = editor->story();
        bench.setBench(changed);
    });
}

} // namespace lorewright
