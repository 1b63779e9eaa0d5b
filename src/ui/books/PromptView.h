#pragma once

#include "lore/scan/ScanResult.h"

#include <QPlainTextEdit>

namespace lorewright {

/// The assembled lore, with a heading for each place in the prompt, and every other entry tinted.
class PromptView : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit PromptView(QWidget *parent = nullptr);

    void setPrompt(const QList<PromptSection> &prompt);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void write();

    QList<PromptSection> m_prompt;
};

} // namespace lorewright
