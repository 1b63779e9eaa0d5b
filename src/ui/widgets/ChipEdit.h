#pragma once

#include "ui/widgets/Painting.h"

#include <QWidget>

#include <functional>

class QLineEdit;

namespace lorewright {

/// Edits a list of short texts as chips. Typing happens in a real line edit, so input methods work.
/// An item is split at separators only when the user has typed in it.
class ChipEdit : public QWidget
{
    Q_OBJECT

public:
    using Classifier = std::function<Chip::Kind(const QString &)>;

    explicit ChipEdit(QWidget *parent = nullptr);

    /// Includes what is being typed.
    QStringList items() const;
    void setItems(const QStringList &items);
    /// Turns what is being typed into chips.
    void commit();
    void copyAll() const;

    void setClassifier(Classifier classifier);
    void setPlaceholderText(const QString &text);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

signals:
    void edited();
    /// Enter was pressed with nothing typed.
    void finished();

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    struct Arrangement {
        QList<QRect> chips;
        QRect input;
        int height = 0;
    };

    Chip chipAt(qsizetype index) const;
    Arrangement arrange(int width) const;
    void relayout();
    void show(const QStringList &items);
    void startEditing(qsizetype index);
    void takeTyping();
    bool handleKey(const QKeyEvent &key);

    QLineEdit *m_input;
    QStringList m_chips;
    qsizetype m_inputPlace = 0;        ///< The number of chips before the input.
    std::optional<QString> m_original; ///< The item that the input was opened on.
    QString m_placeholder;
    QString m_composing; ///< By an input method. It takes room, but is no text yet.
    Classifier m_classifier;
};

} // namespace lorewright
