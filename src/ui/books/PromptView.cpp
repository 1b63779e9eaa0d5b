#include "ui/books/PromptView.h"

#include "ui/widgets/Painting.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace lorewright {

PromptView::PromptView(QWidget *parent)
    : QPlainTextEdit(parent)
{
    setReadOnly(true);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    viewport()->setMouseTracking(true);
}

void PromptView::setPrompt(const QList<PromptSection> &prompt)
{
    m_prompt = prompt;
    // Laying out a long prompt takes time, which typing in the other tab should not pay for.
    if (isVisible())
        write();
}

void PromptView::showEvent(QShowEvent *event)
{
    write();
    QPlainTextEdit::showEvent(event);
}

void PromptView::write()
{
    QTextCharFormat heading;
    heading.setForeground(color(Color::AccentText));
    heading.setFont(scaled(font(), 0.88, QFont::DemiBold));
    QTextBlockFormat tinted;
    tinted.setBackground(color(Color::Hover));

    const int scrolled = verticalScrollBar()->value();
    clear();
    m_pieces.clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const PromptSection &section : std::as_const(m_prompt)) {
        for (int gap = cursor.atStart() ? 0 : 2; gap > 0; --gap)
            cursor.insertBlock({});
        cursor.insertText(section.placement.label(), heading);
        for (qsizetype piece = 0; piece < section.pieces.size(); ++piece) {
            for (qsizetype blank = piece == 0 ? 0 : section.separator.size() - 1; blank > 0; --blank)
                cursor.insertBlock({});
            cursor.insertBlock(piece % 2 == 0 ? tinted : QTextBlockFormat(), {});
            const int start = cursor.position();
            cursor.insertText(section.pieces[piece].text, {});
            m_pieces.append({{start, cursor.position() - start}, section.pieces[piece].entry});
        }
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scrolled);
}

EntryId PromptView::entryAt(const QTextCursor &cursor) const
{
    const auto found = std::ranges::find_if(m_pieces, [at = cursor.position()](const auto &piece) {
        return piece.first.start <= at && at <= piece.first.end();
    });
    return found == m_pieces.end() ? EntryId() : found->second;
}

void PromptView::mouseMoveEvent(QMouseEvent *event)
{
    QPlainTextEdit::mouseMoveEvent(event);
    viewport()->setCursor(entryAt(cursorForPosition(event->pos())).isValid() ? Qt::PointingHandCursor
                                                                             : Qt::IBeamCursor);
}

void PromptView::mouseReleaseEvent(QMouseEvent *event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    if (const EntryId entry = entryAt(textCursor());
        entry.isValid() && event->button() == Qt::LeftButton && !textCursor().hasSelection())
        emit entryClicked(entry);
}

void PromptView::keyPressEvent(QKeyEvent *event)
{
    if (const EntryId entry = entryAt(textCursor());
        entry.isValid() && event->matches(QKeySequence::InsertParagraphSeparator))
        emit entryClicked(entry);
    else
        QPlainTextEdit::keyPressEvent(event);
}

} // namespace lorewright
