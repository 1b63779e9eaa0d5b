#include "ui/workbench/ContentMarker.h"

#include "analysis/Quoting.h"
#include "services/Discarding.h"
#include "ui/widgets/Painting.h"
#include "ui/widgets/ProseEdit.h"

#include <QMouseEvent>
#include <QToolTip>

namespace lorewright {

namespace {

/// The editor repaints all marks at each keystroke.
constexpr qsizetype mostOfAKind = 400;

} // namespace

ContentMarker::ContentMarker(Workspace &workspace, ProseEdit *edit, Subject subject)
    : QObject(edit)
    , m_workspace(workspace)
    , m_edit(edit)
    , m_subject(subject)
    , m_spelling(Spelling::of(workspace))
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::milliseconds(120));
    connect(&m_timer, &QTimer::timeout, this, &ContentMarker::search);
    connect(&m_timer, &QTimer::timeout, this, &ContentMarker::searchNames);
    connect(&m_spelling, &Spelling::changed, &m_timer, qOverload<>(&QTimer::start));
    if (subject == Subject::Entry) {
        connect(&workspace.bench, &BenchRunner::resultChanged, &m_timer, qOverload<>(&QTimer::start));
        connect(&workspace.draft, &EntryDraft::changed, this, [this] {
            if (std::exchange(m_entry, m_workspace.draft.openId()) != m_workspace.draft.openId()) {
                m_nameMarks.clear();
                take({});
            }
            m_timer.start();
        });
    } else {
        connect(edit, &ProseEdit::textChanged, &m_timer, qOverload<>(&QTimer::start));
    }
    connect(edit, &ProseEdit::aboutToShowMenu, this, &ContentMarker::extendMenu);
    connect(edit, &ProseEdit::cursorPositionChanged, this, &ContentMarker::paint);
    edit->viewport()->setMouseTracking(true);
    edit->viewport()->installEventFilter(this);
}

void ContentMarker::search()
{
    const ScanSetup &setup = m_workspace.bench.lastScan().setup;
    const BookId book = m_workspace.bench.openBook();
    const bool marksKeys = m_subject == Subject::Entry;
    if (marksKeys && !setup.find(book))
        return;
    const auto work = [setup, book, marksKeys, entry = m_entry, text = m_edit->text(),
                       checker = m_spelling.checker(),
                       own = m_spelling.ownWords()](const Progress &) -> Result<Marks> {
        Marks marks = {marksKeys ? findMentions(BoundBook(setup, book), text, entry) : QList<Mention>()};
        if (!checker)
            return marks;
        LW_TRY(marks.misspellings, checker->misspellings(text, own));
        if (!marks.misspellings.isEmpty() && setup.find(book)) {
            marks.names = makeSharedAndDiscardInBackground<QSet<QString>>(
                SpellChecker::namesIn(BoundBook(setup, book).compiled().book()).unite(own));
            LW_TRY(marks.misspellings, checker->misspellings(text, *marks.names));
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

void ContentMarker::searchNames()
{
    const QString text = m_edit->text();
    m_workspace.lookUp(
        m_nameJob, this,
        [text](const Library &library, const Progress &) { return Mentions(library).marksIn(text); },
        [this, text](const Result<QList<NameMark>> &names) {
            if (names && text == m_edit->text())
                takeNames(*names);
        });
}

void ContentMarker::take(const Marks &marks)
{
    m_marks.clear();
    for (const Mention &mention : marks.mentions.mid(0, mostOfAKind))
        m_marks.append({m_edit->cursorOver(mention.span), mention.entries});
    for (const Span &span : marks.misspellings.mid(0, mostOfAKind))
        m_marks.append({m_edit->cursorOver(span)});
    m_names = marks.names;
    paint();
}

void ContentMarker::takeNames(const QList<NameMark> &names)
{
    // A chapter names the same few people very often, and each name is marked at least once.
    m_nameMarks.clear();
    QSet<ResourceId> marked;
    for (const NameMark &name : names) {
        if (m_nameMarks.size() < 4 * mostOfAKind || !marked.contains(name.resources.first().row))
            m_nameMarks.append({m_edit->cursorOver(name.span), {}, name.resources});
        marked.insert(name.resources.first().row);
    }
    paint();
}

void ContentMarker::paint()
{
    QTextCharFormat link;
    link.setForeground(color(Color::AccentText));
    QTextCharFormat name = link;
    name.setBackground(color(Color::AccentSoft));
    QTextCharFormat misspelt;
    misspelt.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    misspelt.setUnderlineColor(color(Color::Danger));
    QList<QTextEdit::ExtraSelection> selections;
    for (const Mark &mark : std::as_const(m_marks)) {
        const bool isBeingTyped =
            m_edit->hasFocus() && mark.place.selectionEnd() == m_edit->textCursor().position();
        const auto covers = [start = mark.place.selectionStart()](const Mark &each) {
            return each.place.selectionStart() <= start && start < each.place.selectionEnd();
        };
        if (mark.isLink() || (!isBeingTyped && std::ranges::none_of(m_nameMarks, covers)))
            selections.append({mark.place, mark.isLink() ? link : misspelt});
    }
    for (const Mark &mark : std::as_const(m_nameMarks))
        selections.append({mark.place, name});
    m_edit->setExtraSelections(selections);
}

std::optional<ContentMarker::Mark> ContentMarker::markAt(int position) const
{
    std::optional<Mark> found;
    for (const Mark &mark : m_nameMarks + m_marks) {
        if (!mark.place.hasSelection() || position < mark.place.selectionStart()
            || mark.place.selectionEnd() < position)
            continue;
        if (!found)
            found = mark;
        else if (found->entries.isEmpty())
            found->entries = mark.entries;
    }
    return found;
}

std::optional<ContentMarker::Mark> ContentMarker::linkAt(const QPoint &point) const
{
    // The nearest place in the text can be far from the pointer, as below the last line.
    const QTextCursor nearest = m_edit->cursorForPosition(point);
    const int slack = m_edit->fontMetrics().height();
    const bool isNear =
        m_edit->cursorRect(nearest).adjusted(-slack, -slack / 3, slack, slack / 3).contains(point);
    const std::optional<Mark> mark = isNear ? markAt(nearest.position()) : std::nullopt;
    return mark && mark->isLink() ? mark : std::nullopt;
}

void ContentMarker::open(const Mark &link)
{
    if (link.entries.isEmpty())
        emit m_workspace.navigation.resourceWanted(link.resources.first().row);
    else
        emit entryChosen(link.entries.first().book, link.entries.first().id);
}

void ContentMarker::extendMenu(QMenu *menu, int position)
{
    const std::optional<Mark> mark = markAt(position);
    if (!mark)
        return;
    QAction *usual = menu->actions().value(0);
    const auto add = [&](const QString &text, const std::function<void()> &run) {
        menu->insertAction(usual, menu->addAction(text, this, run));
    };
    for (const EntryLabel &entry : mark->entries)
        add(tr("Open “%1”").arg(plainMenuText(entry.name)), [this, entry] { open({{}, {entry}}); });
    for (const ResourceLabel &resource : mark->resources)
        add(tr("Open “%1” in the Bible").arg(plainMenuText(resource.name)),
            [this, resource] { open({{}, {}, {resource}}); });
    if (!mark->isLink() && m_spelling.checker()) {
        const QString word = mark->place.selectedText();
        for (const QString &suggestion :
             m_spelling.checker()->suggestions(word, m_names ? *m_names : QSet<QString>()))
            add(plainMenuText(suggestion),
                [place = mark->place, suggestion] { QTextCursor(place).insertText(suggestion); });
        add(tr("Add “%1” to the Dictionary").arg(plainMenuText(word)),
            [this, word] { m_spelling.learn(word); });
    }
    menu->insertSeparator(usual);
}

bool ContentMarker::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::Show) {
        m_timer.start();
    } else if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const Mark link = linkAt(help->pos()).value_or(Mark());
        QStringList names;
        std::ranges::transform(link.entries, std::back_inserter(names), &EntryLabel::name);
        if (names.isEmpty())
            std::ranges::transform(link.resources, std::back_inserter(names), &ResourceLabel::name);
        const QString tip = link.entries.isEmpty() ? tr("A name of %1 in the bible. Ctrl+click opens it.")
                                                   : tr("A key of %1. Ctrl+click opens it.");
        if (link.isLink())
            QToolTip::showText(help->globalPos(), plainToolTip(tip.arg(inQuotes(names))), m_edit);
        return link.isLink();
    } else if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonRelease) {
        const auto *mouse = static_cast<QMouseEvent *>(event);
        const std::optional<Mark> link =
            mouse->modifiers() == Qt::ControlModifier ? linkAt(mouse->pos()) : std::nullopt;
        m_edit->viewport()->setCursor(link ? Qt::PointingHandCursor : Qt::IBeamCursor);
        if (link && mouse->button() == Qt::LeftButton)
            open(*link);
    }
    return false;
}

} // namespace lorewright
