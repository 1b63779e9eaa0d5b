#pragma once

#include "ui/shell/Workspace.h"

#include <QMenu>

namespace lorewright {

/// A book to set beside the open one.
struct OtherBook {
    QString name;
    std::function<Result<Book>(const Library &)> load; ///< For a worker.
};

/// Offers the library's other books, a file and, if asked to, the open book's earlier states.
class OtherBookMenu : public QMenu
{
    Q_OBJECT

public:
    enum class Past { Offered, Hidden };

    OtherBookMenu(Workspace &workspace, Past past, QWidget *parent);

signals:
    void chosen(const lorewright::OtherBook &other);

private:
    void fill();
    void addMoments(QMenu *menu);
    void chooseFile();

    Workspace &m_workspace;
    Past m_past;
};

} // namespace lorewright
