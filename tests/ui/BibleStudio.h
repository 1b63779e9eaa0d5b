#pragma once

#include "support/Bibles.h"
#include "ui/Studio.h"
#include "ui/bible/ResourceTreeModel.h"
#include "ui/bible/ResourceTreeView.h"

#include <QDialog>

namespace lorewright::test {

/// A Studio with the ways to work on the Bible page.
class BibleStudio : public Studio
{
public:
    using Studio::Studio;

    /// Imports tests/data/novelrag/saltmere through the window.
    void importSaltmere();

    ResourceTreeView &tree() const { return *find<ResourceTreeView>(); }
    ResourceTreeModel &model() const { return *static_cast<ResourceTreeModel *>(tree().model()); }
    QModelIndex indexOf(const char *text) const { return model().indexOf(at(text).row); }
    /// As the library has it, once all is saved.
    DirectiveElement at(const char *text) const;
    QString openName() const;
    /// The titles in a LinkList.
    QStringList links(const char *list) const;

    /// Waits until typing goes into the dialog.
    static void enter(QDialog *dialog);
    /// Clicks its row.
    void open(const char *text) const;
    /// Adds a resource inside another, and types its name and whatever follows.
    void add(const char *parent, const QString &typed) const;
    void relate(const QString &typed) const;
    /// Chooses from the menu beside a property.
    void chooseFor(const QString &path, const QString &command) const;
};

} // namespace lorewright::test
