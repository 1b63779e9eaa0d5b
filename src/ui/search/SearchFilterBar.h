#pragma once

#include "storage/Item.h"

#include <QWidget>

#include <memory>

namespace lorewright {

namespace Ui {
class SearchFilterBar;
}

class Workspace;

/// Narrows a search by kind, book, position and aspect.
class SearchFilterBar : public QWidget
{
    Q_OBJECT

public:
    SearchFilterBar(const Workspace &workspace, QWidget *parent);
    ~SearchFilterBar() override;

    ItemFilter filter() const;

signals:
    void changed();

private:
    std::unique_ptr<Ui::SearchFilterBar> m_ui;
};

} // namespace lorewright
