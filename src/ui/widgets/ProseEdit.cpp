#include "ui/widgets/ProseEdit.h"

#include "core/Literals.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace lorewright {

namespace {

constexpr double lineHeightPercent = 125;

QString asShown(QString text)
{
    return text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').replace(QChar::ParagraphSeparator, u'\n');
}

} // namespace

ProseEdit::ProseEdit(QWidget *parent)
    : QTextEdit(parent)
{
    setTabChangesFocus(true);
    setAcceptRichText(false);
    spaceLines();
    document()->clearUndoRedoStacks();
    connect(this, &QTextEdit::textChanged, this, &ProseEdit::takeEdit);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &ProseEdit::fitHeight);
}

QString ProseEdit::shownText() const
{
    return asShown(document()->toRawText());
}

void ProseEdit::setText(const QString &text)
{
    if (text == m_text)
        return;
    const QScopedValueRollback setting(m_setting, true);
    const QString before = shownText();
    const QString after = asShown(text);
    m_text = text;
    m_windowsLineEnds = text.contains(u"\r\n");

    const auto same = int(std::ranges::mismatch(before, after).in1 - before.begin());
    const auto sameAtEnd =
        int(std::mismatch(before.rbegin(), before.rend() - same, after.rbegin(), after.rend() - same).first
            - before.rbegin());
    QTextCursor cursor(document());
    cursor.setPosition(same);
    cursor.setPosition(int(before.size()) - sameAtEnd, QTextCursor::KeepAnchor);
    cursor.insertText(after.sliced(same).chopped(sameAtEnd));
    spaceLines();
    setTextCursor(cursor);
    document()->clearUndoRedoStacks();
}

int ProseEdit::positionOf(qsizetype offset) const
{
    const qsizetype position = offset - QStringView(m_text).left(offset).count(u"\r\n");
    return int(std::min<qsizetype>(position, document()->characterCount() - 1));
}

QTextCursor ProseEdit::cursorOver(Span span) const
{
    QTextCursor cursor(document());
    cursor.setPosition(positionOf(span.start));
    cursor.setPosition(positionOf(span.end()), QTextCursor::KeepAnchor);
    return cursor;
}

void ProseEdit::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu *menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    emit aboutToShowMenu(
        menu, (event->reason() == QContextMenuEvent::Mouse ? cursorForPosition(event->pos()) : textCursor())
                  .position());
    if (textCursor().hasSelection()) {
        menu->addSeparator();
        menu->addActions(actions());
    }
    menu->popup(event->globalPos());
}

void ProseEdit::takeEdit()
{
    if (m_setting)
        return;
    QString shown = shownText();
    if (shown == asShown(m_text))
        return;
    spaceLines();
    m_text = m_windowsLineEnds ? shown.replace(u'\n', u"\r\n"_s) : shown;
    emit edited();
}

void ProseEdit::growUpTo(int lines, int fewestLines)
{
    m_fewestLines = fewestLines;
    m_mostLines = lines;
    fitHeight();
}

void ProseEdit::keyPressEvent(QKeyEvent *event)
{
    // On an empty line QTextEdit would only clear the line spacing, and with Shift it would put in U+2028,
    // which a model does not read as a line break.
    if (event->matches(QKeySequence::InsertParagraphSeparator)
        || event->matches(QKeySequence::InsertLineSeparator)) {
        insertPlainText(u"\n"_s);
        ensureCursorVisible();
    } else {
        QTextEdit::keyPressEvent(event);
    }
}

QVariant ProseEdit::inputMethodQuery(Qt::InputMethodQuery query) const
{
    // QTextEdit leaves out its padding, so that an input method's candidates would cover the line.
    return query == Qt::ImCursorRectangle ? cursorRect().translated(viewport()->pos())
                                          : QTextEdit::inputMethodQuery(query);
}

void ProseEdit::spaceLines()
{
    // New paragraphs inherit the spacing, but replacing all of the text can reset it.
    QTextCursor all(document());
    if (all.blockFormat().lineHeight() == lineHeightPercent)
        return;
    const QScopedValueRollback setting(m_setting, true);
    QTextBlockFormat format;
    format.setLineHeight(lineHeightPercent, QTextBlockFormat::ProportionalHeight);
    all.joinPreviousEditBlock();
    all.select(QTextCursor::Document);
    all.mergeBlockFormat(format);
    all.endEditBlock();
}

void ProseEdit::fitHeight()
{
    if (m_mostLines == 0)
        return;
    const double line = fontMetrics().height() * lineHeightPercent / 100;
    const double margins = 2 * document()->documentMargin();
    const double tallest = m_mostLines * line + margins + 2;
    const double wanted = document()->size().height();
    setVerticalScrollBarPolicy(wanted > tallest ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    ensurePolished();
    setFixedHeight(qCeil(std::clamp(wanted, m_fewestLines * line + margins, tallest))
                   + contentsMargins().top() + contentsMargins().bottom());
}

} // namespace lorewright
