#pragma once

#include "lore/keys/SearchText.h"

#include <QMenu>
#include <QTextEdit>

namespace lorewright {

/// A plain text editor that gives back the text that it was given. QTextEdit itself turns no-break
/// spaces into spaces and loses Windows line ends.
class ProseEdit : public QTextEdit
{
    Q_OBJECT

public:
    explicit ProseEdit(QWidget *parent = nullptr);

    const QString &text() const { return m_text; }
    /// Changes only the part that differs, so the cursor goes there and the view stays put.
    void setText(const QString &text);
    /// The place in the document of an offset in text().
    int positionOf(qsizetype offset) const;
    /// Selects a stretch of text().
    QTextCursor cursorOver(Span span) const;

    /// Makes it as tall as its text, up to this many lines.
    void growUpTo(int lines, int fewestLines = 1);

    using QTextEdit::inputMethodQuery;
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

signals:
    /// The user changed the text.
    void edited();
    /// A chance to add to the context menu, which was asked for at that place in the document.
    void aboutToShowMenu(QMenu *menu, int position);

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString shownText() const;
    void takeEdit();
    void spaceLines();
    void fitHeight();

    QString m_text;
    bool m_setting = false;
    bool m_windowsLineEnds = false;
    int m_mostLines = 0;
    int m_fewestLines = 1;
};

} // namespace lorewright
