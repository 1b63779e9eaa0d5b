#pragma once

#include "ui/bible/ResourceTreeModel.h"

#include <QWidget>

namespace lorewright {

namespace Ui {
class ResourceBrowser;
}

/// The left column of the Bible page: the filter and the tree. What is unfolded and selected outlasts
/// changes.
class ResourceBrowser : public QWidget
{
    Q_OBJECT

public:
    explicit ResourceBrowser(Workspace &workspace, QWidget *parent = nullptr);
    ~ResourceBrowser() override;

    ResourceTreeModel &model() { return m_model; }
    ResourceId current() const { return m_current; }
    /// From the top down. Just the current one if none is selected.
    QList<ResourceId> selected() const;

    /// Unfolds the way to them, and gives up a filter that hides the first.
    void select(const QList<ResourceId> &rows);
    void startRenaming();

    QList<ResourceId> unfolded() const { return m_unfolded.values(); }
    void unfold(const QList<ResourceId> &rows);

signals:
    void currentChanged();
    void activated();

private:
    void connectTree();
    void connectFilter();
    void remember();
    void restore();
    void setCurrent(ResourceId row);
    bool selectShown(const QList<ResourceId> &rows);
    void showContextMenu(const QPoint &position);

    std::unique_ptr<Ui::ResourceBrowser> m_ui;
    Workspace &m_workspace;
    ResourceTreeModel m_model;
    QTimer m_filterTimer;
    ResourceId m_current;
    QSet<ResourceId> m_unfolded;

    // What is kept over a reset of the model.
    bool m_resetting = false;
    QList<ResourceId> m_selected;
    QList<ResourceId> m_substitutes; ///< For the current one, should it be gone.
    int m_scrolled = 0;
};

} // namespace lorewright
