#include "ui/widgets/DifferenceView.h"

#include "core/Literals.h"
#include "ui/widgets/Painting.h"

#include <QEvent>

namespace lorewright {

QTextCharFormat formatOf(TextRun::Kind kind)
{
    QTextCharFormat format;
    if (kind == TextRun::Kind::Same)
        return format;
    const bool added = kind == TextRun::Kind::Added;
    format.setBackground(color(added ? Color::SuccessSoft : Color::DangerSoft));
    format.setFontUnderline(added);
    format.setFontStrikeOut(!added);
    return format;
}

DifferenceView::DifferenceView(QWidget *parent)
    : QTextEdit(parent)
{
    setReadOnly(true);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
}

void DifferenceView::setSections(const QList<Section> &sections, Side side)
{
    m_sections = sections;
    m_side = side;
    write();
}

void DifferenceView::write()
{
    QTextCharFormat strong;
    strong.setFontWeight(QFont::DemiBold);
    QTextCharFormat caption;
    caption.setForeground(color(Color::Secondary));
    clear();
    QTextCursor cursor(document());
    const auto startLine = [&cursor](int gap) {
        QTextBlockFormat block;
        block.setTopMargin(gap);
        if (!cursor.atStart())
            cursor.insertBlock(block, {});
    };
    cursor.beginEditBlock();
    for (const Section &section : std::as_const(m_sections)) {
        if (!section.heading.isEmpty()) {
            startLine(16);
            cursor.insertText(section.heading, strong);
        }
        for (const FieldDifference &field : section.fields) {
            if (!field.label.isEmpty()) {
                startLine(8);
                cursor.insertText(field.label, caption);
            }
            startLine(1);
            writeField(cursor, field);
        }
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

void DifferenceView::writeField(QTextCursor &cursor, const FieldDifference &field) const
{
    using enum TextRun::Kind;
    // Short values, such as a number or a key, read better whole. In a list only the change counts.
    constexpr qsizetype shortValue = 48;
    const bool whole = field.before != field.after && !field.before.isEmpty() && !field.after.isEmpty()
                       && std::max(field.before.size(), field.after.size()) <= shortValue
                       && !field.before.contains(u", ") && !field.after.contains(u", ");
    const QList<TextRun> runs = whole ? QList<TextRun>{{Removed, field.before}, {Added, field.after}}
                                      : wordDifferences(field.before, field.after);
    TextRun::Kind previous = Same;
    for (const TextRun &run : runs) {
        if (std::exchange(previous, run.kind) == Removed && run.kind == Added && m_side == Side::Both)
            cursor.insertText(whole ? tr(" → ") : u" "_s, {});
        if ((m_side == Side::Before && run.kind == Added) || (m_side == Side::After && run.kind == Removed))
            continue;
        QTextCharFormat format = formatOf(run.kind);
        if (m_side != Side::Both)
            format.setFontStrikeOut(false);
        // All of a new text is new, which needs no line under each word.
        if (field.before.isEmpty())
            format.setFontUnderline(false);
        // In a long text the changes would be lost from sight.
        constexpr qsizetype context = 160;
        const bool shortened =
            m_side == Side::Both && run.kind == Same && runs.size() > 1 && run.text.size() > 3 * context;
        cursor.insertText(
            shortened ? run.text.first(context) + tr(" […] ") + run.text.last(context) : run.text, format);
    }
}

void DifferenceView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        write();
    QTextEdit::changeEvent(event);
}

} // namespace lorewright
