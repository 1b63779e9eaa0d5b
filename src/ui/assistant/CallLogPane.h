#pragma once

#include "storage/AssistantStore.h"

#include <QWidget>

#include <memory>

namespace lorewright {

namespace Ui {
class CallLogPane;
}
class Workspace;

/// The assistant's calls of the model, each with its prompt and reply.
class CallLogPane : public QWidget
{
    Q_OBJECT

public:
    explicit CallLogPane(Workspace &workspace);
    ~CallLogPane() override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    QVariant cell(int row, int column, int role) const;
    void reload();
    void showCall();

    std::unique_ptr<Ui::CallLogPane> m_ui;
    Workspace &m_workspace;
    QList<ModelCall> m_calls;
    qint64 m_shown = 0;
};

} // namespace lorewright
