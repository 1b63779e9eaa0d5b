#pragma once

#include <QFrame>
#include <QTimer>

#include <memory>

namespace lorewright {

namespace Ui {
class AssistantView;
}
class AssistantService;
class Workspace;

/// The conversation with the assistant, and how its work stands.
class AssistantView : public QFrame
{
    Q_OBJECT

public:
    AssistantView(Workspace &workspace, AssistantService &assistant);
    ~AssistantView() override;

    void showTalk();
    /// Stores a request that is typed but not sent, which it also does by itself after a moment.
    void saveDraft();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void send();
    void chooseGoal();
    void setRequest(const QString &text);
    void showState();
    void showQuestion();
    void offerAgainIfFailed();

    std::unique_ptr<Ui::AssistantView> m_ui;
    Workspace &m_workspace;
    AssistantService &m_assistant;
    std::optional<QString> m_sent; ///< None if the work at hand is help for the Books page.
    QString m_savedDraft;
    QTimer m_draftTimer;
    QString m_shownQuestion;
    qsizetype m_shownRemarks = 0;
    bool m_wasBusy = false;
};

} // namespace lorewright
