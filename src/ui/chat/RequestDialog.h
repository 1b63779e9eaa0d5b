#pragma once

#include "chat/TurnRecord.h"

#include <QDialog>

#include <memory>

namespace lorewright {

namespace Ui {
class RequestDialog;
}

/// One turn's request as it was or will be sent, and the trace of its lore. It deletes itself.
class RequestDialog : public QDialog
{
    Q_OBJECT

public:
    RequestDialog(const QString &title, TurnRecord record, QWidget *parent);
    ~RequestDialog() override;

signals:
    void entryWanted(lorewright::BookId book, lorewright::EntryId entry);
    void benchWanted();

private:
    QVariant cell(int row, int column, int role) const;
    QByteArray chosenRequest() const;
    void showRequest();
    void showReason();

    std::unique_ptr<Ui::RequestDialog> m_ui;
    TurnRecord m_record;
};

} // namespace lorewright
