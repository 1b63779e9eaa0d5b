#pragma once

#include "ui/books/BookNavigator.h"

#include <QFrame>

namespace lorewright {

namespace Ui {
class CharacterStrip;
}

/// Above the entries of an embedded book: whose they are.
class CharacterStrip : public QFrame
{
    Q_OBJECT

public:
    CharacterStrip(Workspace &workspace, const BookNavigator &navigator, QWidget *parent = nullptr);
    ~CharacterStrip() override;

private:
    void refresh();

    std::unique_ptr<Ui::CharacterStrip> m_ui;
    Workspace &m_workspace;
    const BookNavigator &m_navigator;
    std::optional<QString> m_shownPicture; ///< Its hash.
};

} // namespace lorewright
