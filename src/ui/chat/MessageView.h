#pragma once

#include "chat/ChatLine.h"

#include <QFrame>

#include <memory>

namespace lorewright {

namespace Ui {
class MessageView;
}

class EmphasisMarker;
class FoldHeader;
class ProseEdit;

/// One message of the transcript.
class MessageView : public QFrame
{
    Q_OBJECT

public:
    enum class Command { Inspect, Regenerate, Previous, Next, Hide, Delete, DeleteFromHere };

    struct Shown {
        ChatLine line;
        QString speaker;
        QString text; ///< With its macros expanded.
        bool isLast = false;
        bool isGrowing = false;
        bool isFrozen = false; ///< A reply is being written in its conversation.

        bool operator==(const Shown &) const = default;
    };

    explicit MessageView(QWidget *parent);
    ~MessageView() override;

    const ChatLine &line() const { return m_shown.line; }
    void setShown(const Shown &shown);
    void startEditing();
    /// Saves an edit that is under way.
    void finishEditing();

signals:
    void commanded(lorewright::MessageView::Command command);
    void textEdited(const QString &text);
    /// Saved or not.
    void editingEnded();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Fold {
        FoldHeader *header;
        ProseEdit *body;
    };

    void fillMenu();
    void refresh();
    void showFolds();
    void setEditing(bool editing);

    std::unique_ptr<Ui::MessageView> m_ui;
    EmphasisMarker *m_emphasis = nullptr;
    Shown m_shown;
    QList<Fold> m_folds;
    bool m_isEditing = false;
};

} // namespace lorewright
