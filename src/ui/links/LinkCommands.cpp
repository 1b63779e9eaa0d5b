#include "ui/links/LinkCommands.h"

#include "core/Files.h"
#include "core/Unicode.h"
#include "services/WatchedFolders.h"
#include "ui/links/MergeDialog.h"
#include "ui/links/WatchedFoldersDialog.h"

#include <QDir>

namespace lorewright {

namespace {

using State = LinkStatus::State;

constexpr auto offersTopic = "offers"_L1;
constexpr auto linkingTopic = "linking"_L1;

QString topicOf(BookId book)
{
    return u"link %1"_s.arg(book.value());
}

PathRequest worldFileRequest(PathRequest::Kind kind, const QString &title, const QString &name = {})
{
    return {kind, title, LinkCommands::tr("SillyTavern world files (*.json)"), u"json"_s, name, u"links"_s};
}

} // namespace

LinkCommands::LinkCommands(Workspace &workspace, BookNavigator &navigator)
    : m_workspace(workspace)
    , m_navigator(navigator)
{
    const ActionRegistry &actions = workspace.actions;
    actions.handle("link.file", this, &LinkCommands::linkOpenBook);
    actions.handle("link.open", this, [this] {
        const QString path = m_workspace.prompts.choosePath(
            &m_navigator, worldFileRequest(PathRequest::Kind::OpenFile, tr("Open as Linked Book")));
        if (!path.isEmpty())
            addLinkedBooks({path});
    });
    actions.handle("link.review", this, [this](bool reviews) {
        if (const LinkStatus *status = m_workspace.links.statusOf(m_navigator.openBook()))
            run(tr("Merging…"), [link = status->link, reviews](Library &library) {
                return Linking(library).link(link.book, link.path, reviews);
            });
    });
    actions.handle("link.recreate", this, [this] {
        run(tr("Writing the file…"), [book = m_navigator.openBook()](Library &library) {
            return Linking(library).sync(book, {.recreatesFile = true});
        });
    });
    actions.handle("link.remove", this, &LinkCommands::unlink);
    actions.handle("link.settle", this, [this] { showDifferences(m_navigator.openBook()); });
    actions.handle("link.folders", this, &LinkCommands::showFolders);

    for (const auto slot : {&LinkCommands::updateActions, &LinkCommands::announceTrouble}) {
        connect(&navigator, &BookNavigator::choiceChanged, this, slot);
        connect(&workspace.links, &LinkKeeper::changed, this, slot);
    }
    connect(&workspace.links, &LinkKeeper::changed, this, &LinkCommands::announceOffers);
    connect(&workspace.links, &LinkKeeper::tookChanges, this, [this](const LinkStatus &status) {
        m_workspace.notices.showToast({tr("“%1” took %Ln change(s) from its file.", nullptr, status.taken)
                                           .arg(unicode::excerpt(status.name))});
    });
    updateActions();
}

void LinkCommands::updateActions()
{
    const LinkStatus *status = m_workspace.links.statusOf(m_navigator.openBook());
    const ActionRegistry &actions = m_workspace.actions;
    actions.setEnabled({"link.file"}, m_navigator.openBook().isValid());
    actions.action("link.file")->setText(status ? tr("Lin&k to Another File…") : tr("Lin&k to a File…"));
    actions.setEnabled({"link.review", "link.remove"}, status != nullptr);
    actions.action("link.review")->setChecked(status && status->link.reviewsIncoming);
    actions.setEnabled({"link.settle"}, status && status->state == State::Waiting);
    actions.setEnabled({"link.recreate"},
                       status && (status->state == State::Missing || status->isUnreadable()));
}

void LinkCommands::announceTrouble()
{
    const auto &statuses = m_workspace.links.statuses();
    QHash<BookId, QString> troubles;
    for (const LinkStatus &status : statuses) {
        if (status.state != State::InStep)
            troubles.insert(status.link.book, status.trouble());
    }
    // It may still say that all is in step.
    if (troubles != m_announced && !troubles.isEmpty())
        m_workspace.notices.dismissToast();
    for (const BookId book : m_announced.keys()) {
        if (!troubles.contains(book) || book == m_navigator.openBook())
            m_workspace.notices.dismissProblem(topicOf(book));
    }

    // The open book has its strip for this. A folder that is gone must not bury the window under banners.
    constexpr int mostBanners = 2;
    int raised = 0;
    for (const auto &[book, trouble] : troubles.asKeyValueRange()) {
        if (book == m_navigator.openBook() || m_announced.value(book) == trouble || ++raised > mostBanners)
            continue;
        const auto show = [this, id = book] {
            m_navigator.open(id);
            showDifferences(id);
        };
        m_workspace.notices.showProblem(
            {u"%1: %2"_s.arg(unicode::excerpt(statuses.value(book).name), trouble), {{tr("Show"), show}}},
            topicOf(book));
    }
    m_announced = troubles;
}

void LinkCommands::announceOffers()
{
    const QStringList offers = m_workspace.links.offers();
    const QStringList before = std::exchange(m_offered, offers);
    if (offers == before)
        return;
    m_workspace.notices.dismissProblem(offersTopic);
    if (std::ranges::all_of(offers, [&](const QString &file) { return before.contains(file); })
        || m_navigator.findChild<WatchedFoldersDialog *>())
        return;
    const QString text =
        offers.size() == 1
            ? tr("A watched folder has the new book %1.").arg(QFileInfo(offers.first()).fileName())
            : tr("The watched folders have %Ln new book(s).", nullptr, int(offers.size()));
    m_workspace.notices.showProblem(
        {text,
         {{offers.size() == 1 ? tr("Add it") : tr("Add them"), [this, offers] { addLinkedBooks(offers); }},
          {tr("Choose…"), [this] { showFolders(); }}}},
        offersTopic);
}

void LinkCommands::linkOpenBook()
{
    const BookSummary book = m_navigator.openSummary();
    const QString path = m_workspace.prompts.choosePath(
        &m_navigator,
        worldFileRequest(PathRequest::Kind::AnyFile, tr("Link to a New File, or Merge With One That Exists"),
                         safeFileName(book.name)));
    if (path.isEmpty())
        return;
    const QString question = tr("%1 exists. Linking merges it with “%2”: each gets the entries that only the "
                                "other has. Undo cannot take them out of the file again.");
    if (QFileInfo::exists(path) && book.entryCount > 0
        && !m_workspace.prompts.confirm(&m_navigator,
                                        question.arg(QFileInfo(path).fileName(), unicode::excerpt(book.name)),
                                        tr("Merge and Link")))
        return;
    const LinkStatus *old = m_workspace.links.statusOf(book.id);
    run(tr("Linking…"), [id = book.id, path, reviews = old && old->link.reviewsIncoming](Library &library) {
        return Linking(library).link(id, path, reviews);
    });
}

void LinkCommands::run(const QString &label, std::function<Result<LinkStatus>(Library &)> work)
{
    m_workspace.draft.commit();
    const Notices::Task task = m_workspace.notices.startUninterruptibleTask(label);
    m_workspace.links.run(this, std::move(work), [this, task](const Result<LinkStatus> &status) {
        task.finish();
        updateActions();
        m_workspace.notices.dismissProblem(linkingTopic);
        if (!status || status->error)
            m_workspace.notices.showProblem({status ? status->summary() : status.error().message},
                                            linkingTopic);
        else if (status->state == State::InStep)
            m_workspace.notices.showToast({status->summary()});
    });
}

void LinkCommands::addLinkedBooks(const QStringList &files)
{
    using Added = std::pair<QList<BookId>, QStringList>;
    const Notices::Task task = m_workspace.notices.startUninterruptibleTask(tr("Adding linked books…"));
    m_workspace.links.run(
        this,
        [files](Library &library) -> Result<Added> {
            Added added;
            for (const QString &file : files) {
                if (const auto status = Linking(library).addLinkedBook(file, {}, false))
                    added.first.append(status->link.book);
                else
                    added.second.append(status.error().message);
            }
            return added;
        },
        [this, task, typedSince = m_workspace.watchTyping()](Result<Added> result) {
            task.finish();
            const auto [books, errors] = m_workspace.shown(std::move(result));
            if (!books.isEmpty() && !typedSince())
                m_navigator.open(books.last());
            if (!books.isEmpty())
                m_workspace.notices.showToast({tr("Added %Ln linked book(s).", nullptr, int(books.size()))});
            m_workspace.notices.dismissProblem(linkingTopic);
            if (!errors.isEmpty())
                m_workspace.notices.showProblem({errors.join(u'\n')}, linkingTopic);
        });
}

void LinkCommands::unlink()
{
    const LinkStatus *status = m_workspace.links.statusOf(m_navigator.openBook());
    if (!status)
        return;
    m_workspace.draft.commit();
    m_workspace.links.run(
        this,
        [link = status->link](Library &library) -> Result<> {
            std::ignore = Linking(library).sync(link.book); // The last edits still go out, if they can.
            // A watched folder would offer the file as a new book.
            if (const QString file = comparablePath(link.path);
                WatchedFolders::load(library).folders.contains(QFileInfo(file).path()))
                LW_CHECK(WatchedFolders::decline(library, {file}));
            return Linking(library).unlink(link.book);
        },
        [this, link = status->link](const Result<> &unlinked) {
            if (!unlinked) {
                m_workspace.notices.showError(unlinked.error());
                return;
            }
            const auto linkAgain = [this, link] {
                run(tr("Linking…"), [link](Library &library) {
                    return Linking(library).link(link.book, link.path, link.reviewsIncoming);
                });
            };
            m_workspace.notices.showToast(
                {tr("The book is no longer linked. %1 stays as it is.").arg(QFileInfo(link.path).fileName()),
                 {{tr("Link again"), linkAgain}}});
        });
}

void LinkCommands::showDifferences(BookId book)
{
    if (const LinkStatus *status = m_workspace.links.statusOf(book);
        status && status->state == State::Waiting)
        (new MergeDialog(m_workspace, book, &m_navigator))->open();
}

void LinkCommands::showFolders()
{
    m_workspace.notices.dismissProblem(offersTopic);
    auto *dialog = new WatchedFoldersDialog(m_workspace, &m_navigator);
    connect(dialog, &WatchedFoldersDialog::booksWanted, this, &LinkCommands::addLinkedBooks);
    dialog->open();
}

} // namespace lorewright
