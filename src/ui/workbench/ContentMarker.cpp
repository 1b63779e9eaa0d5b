#include "ui/workbench/ContentMarker.h"

#include "analysis/Quoting.h"
#include "ui/widgets/Painting.h"
#include "ui/widgets/ProseEdit.h"

#include <QMouseEvent>
#include <QToolTip>

namespace lorewright {

ContentMarker::ContentMarker(Workspace &workspace, ProseEdit *edit)
    : QObject(edit)
    , m_workspace(workspace)
    , m_edit(edit)
    , m_spelling(workspace)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::milliseconds(120));
    connect(&m_timer, &QTimer::timeout, this, &ContentMarker::search);
    connect(&workspace.bench, &BenchRunner::resultChanged, &m_timer, qOverload<>(&QTimer::start));
    connect(&m_spelling, &Spelling::changed, &m_timer, qOverload<>(&QTimer::start));
    connect(&workspace.draft, &EntryDraft::changed, this, [this] {
        if (std::exchange(m_entry, m_workspace.draft.openId()) != m_workspace.draft.openId())
            take({});
        m_timer.start();
    });
    connect(edit, &ProseEdit::aboutToShowMenu, this, &ContentMarker::extendMenu);
    connect(edit, &ProseEdit::cursorPositionChanged, this, &ContentMarker::paint);
    edit->viewport()->setMouseTracking(true);
    edit->viewport()->installEventFilter(this);
}

void ContentMarker::search()
{
    const ScanSetup &setup = m_workspace.bench.lastScan().setup;
    const BookId book = m_workspace.bench.openBook();
    if (!setup.find(book))
        return;
    const auto work = [setup, book, entry = m_entry, text = m_edit->text(), checker = m_spelling.checker(),
                       own = m_spelling.ownWords()](const Progress &) -> Result<Marks> {
        const BoundBook bound(setup, book);
        Marks marks = {findMentions(bound, text, entry)};
        if (!checker)
            return marks;
        LW_TRY(marks.misspellings, checker->misspellings(text, own));
        if (!marks.misspellings.isEmpty()) {
            marks.names = SpellChecker::namesIn(bound.compiled().book()).unite(own);
            LW_TRY(marks.misspellings, checker->misspellings(text, marks.names));
        }
        return marks;
    };
    m_workspace.workbench.runQuickly(m_job, this, work,
                                     [this, text = m_edit->text()](const Result<Marks> &marks) {
                                         if (!marks)
                                             m_spelling.giveUp(marks.error());
                                         else if (text == m_edit->text())
                                             take(*marks);
                                     });
}

void ContentMarker::take(const Marks &marks)
{
    // The editor repaints all marks at each keystroke.
    constexpr qsizetype mostOfAKind = 400;
    m_marks.clear();
    for (const Mention &mention : marks.mentions.mid(0, mostOfAKind))
        m_marks.append({m_edit->cursorOver(mention.span), mention.entries});
    for (const Span &span : marks.misspellings.mid(0, mostOfAKind))
        m_marks.append({m_edit->cursorOver(span)});
    m_names = marks.names;
    paint();
}

void ContentMarker::paint()
{
    QTextCharFormat link;
    link.setForeground(color(Color::AccentText));
    QTextCharFormat misspelt;
    misspelt.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    misspelt.setUnderlineColor(color(Color::Danger));
    QList<QTextEdit::ExtraSelection> selections;
    for (const Mark &mark : std::as_const(m_marks)) {
        const bool isBeingTyped =
            m_edit->hasFocus() && mark.place.selectionEnd() == m_edit->textCursor().position();
        if (!mark.entries.isEmpty() || !isBeingTyped)
            selections.append({mark.place, mark.entries.isEmpty() ? misspelt : link});
    }
    m_edit->setExtraSelections(selections);
}

const ContentMarker::Mark *ContentMarker::markAt(int position) const
{
    const auto found = std::ranges::find_if(m_marks, [position](const Mark &mark) {
        return mark.place.hasSelection() && mark.place.selectionStart() <= position
               && position <= mark.place.selectionEnd();
    });
    return found == m_marks.end() ? nullptr : &*found;
}

const ContentMarker::Mark *ContentMarker::linkAt(const QPoint &point) const
{
    // The nearest place in the text can be far from the pointer, as below the last line.
    const QTextCursor nearest = m_edit->cursorForPosition(point);
    const int slack = m_edit->fontMetrics().height();
    const Mark *mark =
        m_edit->cursorRect(nearest).adjusted(-slack, -slack / 3, slack, slack / 3).contains(point)
            ? markAt(nearest.position())
            : nullptr;
    return mark && !mark->entries.isEmpty() ? mark : nullptr;
}

void ContentMarker::extendMenu(QMenu *menu, int position)
{
    const Mark *mark = markAt(position);
    if (!mark)
        return;
    QAction *usual = menu->actions().value(0);
    const auto add = [&](const QString &text, const std::function<void()> &run) {
        menu->insertAction(usual, menu->addAction(text, this, run));
    };
    for (const EntryLabel &entry : mark->entries)
        add(tr("Open “%1”").arg(plainMenuText(entry.name)),
            [this, entry] { emit entryChosen(entry.book, entry.id); });
    if (mark->entries.isEmpty() && m_spelling.checker()) {
        const QString word = mark->place.selectedText();
        for (const QString &suggestion : m_spelling.checker()->suggestions(word, m_names))
            add(plainMenuText(suggestion),
                [place = mark->place, suggestion] { QTextCursor(place).insertText(suggestion); });
        add(tr("Add “%1” to the Dictionary").arg(plainMenuText(word)),
            [this, word] { m_spelling.learn(word); });
    }
    menu->insertSeparator(usual);
}

bool ContentMarker::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::PaletteChange) {
        m_timer.start();
    } else if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        QStringList names;
        for (const EntryLabel &entry :
             linkAt(help->pos()) ? linkAt(help->pos())->entries : QList<EntryLabel>())
            names.append(entry.name);
        if (!names.isEmpty())
            QToolTip::showText(help->globalPos(),
                               plainToolTip(tr("A key of %1. Ctrl+click opens it.").arg(inQuotes(names))),
                               m_edit);
        return !names.isEmpty();
    } else if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonRelease) {
        const auto *mouse = static_cast<QMouseEvent *>(event);
        const Mark *link = mouse->modifiers() == Qt::ControlModifier ? linkAt(mouse->pos()) : nullptr;
        m_edit->viewport()->setCursor(link ? Qt::PointingHandCursor : Qt::IBeamCursor);
        if (link && mouse->button() == Qt::LeftButton)
            emit entryChosen(link->entries.first().book, link->entries.first().id);
    }
    return false;
}

} // namespace lorewright
