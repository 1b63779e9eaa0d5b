#include "ui/books/PromptView.h"

#include "ui/widgets/Painting.h"

#include <QScrollBar>

namespace lorewright {

PromptView::PromptView(QWidget *parent)
    : QPlainTextEdit(parent)
{
    setReadOnly(true);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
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
            cursor.insertText(section.pieces[piece].text, {});
        }
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scrolled);
}

} // namespace lorewright
