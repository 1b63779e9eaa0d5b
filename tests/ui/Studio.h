#pragma once

#include "support/Fixtures.h"
#include "ui/books/EntryListModel.h"
#include "ui/books/EntryListView.h"
#include "ui/shell/MainWindow.h"

#include <QDialogButtonBox>

namespace lorewright::test {

/// Gives the answers that a test has laid out.
class ScriptedPrompts final : public UserPrompts
{
public:
    QStringList filesToImport(QWidget *) override { return {file}; }
    QString fileToExport(QWidget *, const QString &) override { return file; }
    QString libraryToOpen(QWidget *) override { return file; }
    QString libraryToCreate(QWidget *) override { return file; }

    bool confirm(QWidget *, const QString &question, const QString &) override
    {
        questions.append(question);
        return agrees;
    }

    QString file;
    bool agrees = true;
    QStringList questions;
};

/// The real main window on a temporary library, with every model under QAbstractItemModelTester.
class Studio
{
public:
    /// The tester reads every row at each change, which a benchmark cannot afford.
    enum class Models { Tested, Untested };

    /// With entries, the library starts with a book "Coast" that has them.
    explicit Studio(const QList<Entry> &entries = {}, Models models = Models::Tested);

    /// Closes the window, and opens a new one as at the next start.
    void restart();

    template<class Widget = QWidget>
    Widget *find(const char *name = nullptr) const
    {
        auto *found = window->findChild<Widget *>(QString::fromLatin1(name));
        if (!found)
            qFatal("The window has no %s named %s", Widget::staticMetaObject.className(),
                   name ? name : "anything");
        return found;
    }

    void trigger(const char *action) const;
    /// Both go to the widget that has the focus.
    void type(const QString &text) const;
    void press(QKeyCombination keys) const;
    void typeInto(const char *widget, const QString &text) const;
    void click(const char *button) const;
    void clickRow(const char *view, int row) const;
    /// Clicks the link with this text, wherever it is shown.
    void clickLink(const QString &text) const;
    /// Clicks the button with this text in a banner or a toast.
    void choose(const QString &text) const;
    /// Waits until all is saved.
    void settle() const;

    /// The one of that kind that is open.
    template<class Dialog>
    Dialog *dialog() const
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return find<Dialog>();
    }

    /// Presses its OK, and waits for what that starts.
    template<class Dialog>
    void accept() const
    {
        emit dialog<Dialog>() -> template findChild<QDialogButtonBox *>()->accepted();
        reactivate();
        settle();
    }

    /// Without a window manager, closing a dialog leaves no window active.
    void reactivate() const;

    void importFile(const QString &path);
    void exportTo(const QString &path);
    void openBook(const QString &name) const;
    void select(const QStringList &titles) const;
    void say(const QString &message) const;

    EntryListView &list() const { return *find<EntryListView>(); }
    EntryListModel &entries() const { return *static_cast<EntryListModel *>(list().model()); }
    /// The titles in the list. Headings are in square brackets.
    QStringList rows() const;
    int rowOf(const QString &title) const { return int(rows().indexOf(title)); }
    QStringList column(const char *view, int column) const;
    QString prompt() const;
    QString notices() const;
    /// The open entry as the library has it.
    Entry stored() const;

    TemporaryLibrary library;
    ScriptedPrompts prompts;
    QSettings preferences{library.folder.path(u"preferences.ini"_s), QSettings::IniFormat};
    std::unique_ptr<MainWindow> window;

private:
    void start();

    Models m_models;
};

/// Entries A, B, C and so on, with orders 10, 20, 30, the key "key" and their title for content.
QList<Entry> lettered(int count);

} // namespace lorewright::test
