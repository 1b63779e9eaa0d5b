#pragma once

#include "ui/shell/Workspace.h"

#include <QFrame>

namespace lorewright {

namespace Ui {
class ResourcePane;
}

/// The middle of the Bible page: the way to the open resource, its name and its properties. For an aspect it
/// says what that defines.
class ResourcePane : public QFrame
{
    Q_OBJECT

public:
    explicit ResourcePane(Workspace &workspace, QWidget *parent = nullptr);
    ~ResourcePane() override;

    /// With all of it selected, to be typed over.
    void focusName();
    void focusProperties();
    /// Asks for the rename that is being typed, if there is one.
    void finishName();

signals:
    void renameWanted(lorewright::ResourceId row, const QString &name);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();
    void showBreadcrumbs(const ResourceUri &uri);
    QString aspectSummary() const;

    std::unique_ptr<Ui::ResourcePane> m_ui;
    Workspace &m_workspace;
    ResourceId m_shown;
    bool m_editing = false;
};

} // namespace lorewright
