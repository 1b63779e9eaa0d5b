#pragma once

#include "ui/shell/Workspace.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;

namespace lorewright {

/// In the entry editor: the resource that the open entry follows, and whether its text still does.
class SourceStrip : public QFrame
{
    Q_OBJECT

public:
    SourceStrip(Workspace &workspace, QWidget *parent);

private:
    void refresh();

    Workspace &m_workspace;
    EntryId m_entry;
    QHBoxLayout *m_links;
    QLabel *m_sentence;
};

} // namespace lorewright
