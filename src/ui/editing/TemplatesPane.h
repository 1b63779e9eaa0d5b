#pragma once

#include "ui/shell/Workspace.h"

#include <QFrame>

namespace lorewright {

namespace Ui {
class TemplatesPane;
}

/// Takes the entry list's place while the navigator is on "Templates".
class TemplatesPane : public QFrame
{
    Q_OBJECT

public:
    TemplatesPane(Workspace &workspace, QWidget *parent);
    ~TemplatesPane() override;

signals:
    void bookMade(lorewright::BookId book);

protected:
    void showEvent(QShowEvent *event) override;

private:
    using Loader = std::function<Result<Book>(const Library &)>;

    void reload();
    Loader currentLoader() const;
    void preview();
    void use();
    void remove();
    void makeTemplate();

    std::unique_ptr<Ui::TemplatesPane> m_ui;
    Workspace &m_workspace;
    QList<Book> m_shipped;
    QList<BookSummary> m_rows; ///< The shipped ones first, which have no id.
    JobHandle m_job;
};

} // namespace lorewright
