#pragma once

#include "lore/EntryFields.h"

#include <QWidget>

#include <memory>

namespace lorewright {

namespace Ui {
class StoryFields;
}

class FieldBinder;
class OptionalNumberEdit;
class Workspace;

/// The part of the entry editor that says how an entry changes with the story.
class StoryFields : public QWidget
{
    Q_OBJECT

public:
    /// What “By meaning” starts with.
    static constexpr double usualThreshold = 0.3;

    StoryFields(Workspace &workspace, FieldBinder &binder, QWidget *parent);
    ~StoryFields() override;

    /// Null for a field that is not here.
    QWidget *controlOf(const AnyEntryMember &member) const;

private:
    void bindRange(FieldBinder &binder, OptionalNumberEdit *from, OptionalNumberEdit *to,
                   EntryMember<Range> member);
    void showNotes();

    std::unique_ptr<Ui::StoryFields> m_ui;
    Workspace &m_workspace;
};

} // namespace lorewright
