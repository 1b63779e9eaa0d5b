#pragma once

#include "lore/Entry.h"

#include <QWidget>

#include <memory>

class QStringListModel;

namespace lorewright {

namespace Ui {
class StoryEditor;
}

/// Sets where a story stands: its stage, its time and its variables.
class StoryEditor : public QWidget
{
    Q_OBJECT

public:
    /// Those that some entries ask for.
    struct Names {
        QStringList stages;
        QStringList variables;

        void add(const QList<Entry> &entries);
    };

    explicit StoryEditor(QWidget *parent = nullptr);
    ~StoryEditor() override;

    StoryState story() const;
    void setStory(const StoryState &story);
    void suggest(const Names &names);

signals:
    void edited();

private:
    std::unique_ptr<Ui::StoryEditor> m_ui;
    QStringListModel *m_variableNames;
};

} // namespace lorewright
