#pragma once

#include "lore/scan/ScanResult.h"

#include <QPlainTextEdit>

namespace lorewright {

/// The assembled lore, with a heading for each place in the prompt, and every other entry tinted. A click on
/// an entry's text opens it.
class PromptView : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit PromptView(QWidget *parent = nullptr);

    void setPrompt(const QList<PromptSection> &prompt);

signals:
    void entryClicked(lorewright::EntryId entry);

protected:
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void write();
    EntryId entryAt(const QTextCursor &cursor) const;

    QList<PromptSection> m_prompt;
    QList<std::pair<Span, EntryId>> m_pieces;
};

} // namespace lorewright
