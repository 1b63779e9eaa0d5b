#pragma once

#include "ui/shell/Workspace.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class CharacterDialog;
}

/// Edits a character's texts and picture, or makes a new one, as one undo step. It deletes itself.
class CharacterDialog : public QDialog
{
    Q_OBJECT

public:
    /// For a book that is embedded it edits that character. Otherwise it makes one, around the book if there
    /// is one.
    CharacterDialog(Workspace &workspace, const BookSummary &book, QWidget *parent);
    ~CharacterDialog() override;

    void reject() override;

signals:
    void created(lorewright::BookId book);

private:
    void bindTexts();
    void bindGreetings();
    void listGreetings(int shown);
    QString &shownGreeting();
    void choosePicture();
    void showPicture(const QByteArray &bytes);
    void showProblem(const Error &error);
    void save();

    std::unique_ptr<Ui::CharacterDialog> m_ui;
    Workspace &m_workspace;
    BookSummary m_book;
    CardTexts m_before;
    CardTexts m_texts;
    std::optional<QByteArray> m_newPicture;
};

} // namespace lorewright
