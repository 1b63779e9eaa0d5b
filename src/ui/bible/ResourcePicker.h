#pragma once

#include "bible/Element.h"
#include "services/Worker.h"

#include <QWidget>

class QLineEdit;

namespace lorewright {

class RowsView;
class Workspace;

/// A box that completes the name of a resource or an aspect, with the matches listed under it.
class ResourcePicker : public QWidget
{
    Q_OBJECT

public:
    explicit ResourcePicker(QWidget *parent = nullptr);

    /// It offers only what `accepts` does.
    void setUp(Workspace &workspace, std::function<bool(const ResourceUri &)> accepts);
    /// Without a row if there is none.
    ResourceLabel chosen() const;

signals:
    void chosenChanged();
    /// By Enter or a double click, once the matches are those of what was typed.
    void confirmed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void search();
    void confirm();

    Workspace *m_workspace = nullptr;
    std::function<bool(const ResourceUri &)> m_accepts;
    QLineEdit *m_words;
    RowsView *m_list;
    QList<ResourceLabel> m_matches;
    JobHandle m_job;
    bool m_searching = false;
    bool m_confirmWhenFound = false;
};

} // namespace lorewright
