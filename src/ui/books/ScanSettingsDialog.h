#pragma once

#include "services/Bench.h"
#include "storage/Records.h"

#include <QDialog>

class QComboBox;
class QSpinBox;

namespace lorewright {

namespace Ui {
class ScanSettingsDialog;
}

class UserPrompts;

/// Edits all of a Bench but its chat. It deletes itself.
class ScanSettingsDialog : public QDialog
{
    Q_OBJECT

public:
    ScanSettingsDialog(Bench bench, const QList<BookSummary> &scannedBooks, QWidget *parent);
    ~ScanSettingsDialog() override;

    void showBooks();
    /// For a conversation, which has its own speakers and takes its context from the model.
    void keepToScanning();
    /// If one of its longer texts has been typed in.
    void askBeforeDiscarding(UserPrompts &prompts);
    Bench bench() const;

    void reject() override;

private:
    /// Calls `visit(widget, value)` for each setting, so that showing and reading share one list.
    template<class Visit>
    void forEachSetting(Bench &bench, Visit visit) const;
    void showSettings(Bench bench);
    void addBookRow(const BookSummary &book);

    struct BookRow {
        BookId book;
        QComboBox *scope;
        QSpinBox *priority;
    };

    std::unique_ptr<Ui::ScanSettingsDialog> m_ui;
    Bench m_bench;
    QList<BookRow> m_bookRows;
    UserPrompts *m_askBeforeDiscarding = nullptr; ///< Set once there is something to lose.
};

} // namespace lorewright
