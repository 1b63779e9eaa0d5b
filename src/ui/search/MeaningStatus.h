#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace lorewright {

class Workspace;

/// In the status bar: how far the indexing is, or why it has stopped. It is hidden when there is nothing to
/// say.
class MeaningStatus : public QWidget
{
    Q_OBJECT

public:
    explicit MeaningStatus(Workspace &workspace);

private:
    void refresh();

    Workspace &m_workspace;
    QLabel *m_text;
    QBoxLayout *m_links;
};

} // namespace lorewright
