#pragma once

#include "ui/books/BookNavigator.h"

#include <QFrame>

namespace lorewright {

namespace Ui {
class LinkStrip;
}

/// Above the entries of a linked book: its file, and how the two stand.
class LinkStrip : public QFrame
{
    Q_OBJECT

public:
    LinkStrip(Workspace &workspace, const BookNavigator &navigator, QWidget *parent = nullptr);
    ~LinkStrip() override;

private:
    void refresh();

    std::unique_ptr<Ui::LinkStrip> m_ui;
    Workspace &m_workspace;
    const BookNavigator &m_navigator;
};

} // namespace lorewright
