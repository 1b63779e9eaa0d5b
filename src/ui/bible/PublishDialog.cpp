#include "ui/bible/PublishDialog.h"

#include "ui_PublishDialog.h"

#include "core/Unicode.h"
#include "ui/bible/ShownName.h"
#include "ui/shell/Discard.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Icons.h"

#include <QScrollBar>

namespace lorewright {

PublishDialog::PublishDialog(Workspace &workspace, ResourceId scope, BookId book, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::PublishDialog>())
    , m_workspace(workspace)
    , m_scope(workspace.shown(workspace.library().resources().get(scope)))
{
    workspace.commitDrafts();
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons, tr("Publish"));
    const QString name = shownName(m_scope.uri, m_scope.displayName());
    setWindowTitle(plainWindowTitle(tr("Publish “%1”").arg(unicode::excerpt(name))));
    m_ui->newBookName->setText(workspace.shown(workspace.library().books().freeName(name)));
    m_ui->includeNested->setVisible(
        !workspace.shown(workspace.library().resources().aspectOf(m_scope.uri)).childrenKeys.isEmpty());
    m_ui->templateText->growUpTo(9, 5);
    m_ui->publishChoices->setUp({{}}, [this](int row, int, int role) { return choiceData(row, role); });
    m_publication.resource = scope;
    m_untouchedTemplate = m_publication.form.text;
    listBooks(book);
    loadPublication();

    connect(m_ui->targetBook, &QComboBox::currentIndexChanged, this, &PublishDialog::loadPublication);
    connect(m_ui->includeNested, &QCheckBox::clicked, this, [this](bool on) {
        m_publication.nested = on;
        preview();
    });
    connect(m_ui->templateText, &ProseEdit::edited, this, [this] {
        m_publication.form.text = m_ui->templateText->text();
        preview();
    });
    connect(m_ui->publishChoices, &RowsView::ticked, this, [this](int row, int, bool on) {
        const qsizetype properties = m_preview.properties.size();
        PublishTemplate &form = m_publication.form;
        if (row < properties)
            form.setProperty(m_preview.properties[row], on);
        else
            form.setRelationsTo(m_preview.relatedAspects[row - properties], on, m_preview.relatedAspects);
        m_ui->templateText->setText(form.text);
        preview();
    });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &PublishDialog::publish);
}

PublishDialog::~PublishDialog() = default;

void PublishDialog::reject()
{
    rejectUnlessKept(*this, m_workspace.prompts, m_publication.form.text != m_untouchedTemplate);
}

void PublishDialog::listBooks(BookId wanted)
{
    const Library &library = m_workspace.library();
    for (const BookSummary &book : m_workspace.shown(library.books().list(BookStore::Disabled::Include)))
        m_ui->targetBook->addItem(book.shownName(), book.id.value());
    m_ui->targetBook->addItem(tr("A new book"), 0);
    const QList<Publication> own = m_workspace.shown(library.publications().of(m_scope.row));
    const BookId book = wanted.isValid() ? wanted
                        : own.isEmpty()  ? m_workspace.bench.openBook()
                                         : own.first().book;
    m_ui->targetBook->setCurrentIndex(std::max(0, m_ui->targetBook->findData(book.value())));
}

void PublishDialog::loadPublication()
{
    const Library &library = m_workspace.library();
    const BookId book(m_ui->targetBook->currentData().toLongLong());
    // Where nothing holds for it in that book yet, what has been set up so far stays.
    const auto around = m_workspace.shown(
        PublicationFinder(library.resources(), library.publications()).publicationsOf(m_scope.uri));
    const QString shown = m_publication.form.text;
    const bool isEdited = shown != m_untouchedTemplate;
    const auto own = m_workspace.shown(library.publications().of(m_scope.row, book));
    if (own)
        m_publication = *own;
    else if (around.contains(book))
        m_publication.form = around[book].form;
    if (own || around.contains(book))
        m_untouchedTemplate = m_publication.form.text;
    if (isEdited)
        m_publication.form.text = shown;
    m_publication.book = book;
    m_ui->newBookName->setVisible(!book.isValid());
    m_ui->includeNested->setChecked(m_publication.nested);
    m_ui->templateText->setText(m_publication.form.text);
    preview();
}

void PublishDialog::preview()
{
    constexpr qsizetype mostShown = 40;
    m_workspace.lookUp(
        m_job, this,
        [publication = m_publication](const Library &library, const Progress &progress) {
            return Publishing::preview(library, publication, mostShown, progress);
        },
        [this](Result<PublishPreview> preview) { showPreview(m_workspace.shown(std::move(preview))); });
}

void PublishDialog::showPreview(const PublishPreview &preview)
{
    constexpr qsizetype longestShown = 4000;
    const bool hasSameChoices =
        preview.properties == m_preview.properties && preview.relatedAspects == m_preview.relatedAspects;
    if (!hasSameChoices)
        m_ui->publishChoices->setRowCount(0);
    m_preview = preview;
    if (!hasSameChoices)
        m_ui->publishChoices->setRowCount(int(preview.properties.size() + preview.relatedAspects.size()));

    m_ui->publishChoices->refresh();

    QList<DifferenceView::Section> sections;
    for (const PublishPreview::Item &item : preview.items) {
        const QString &content = item.text.content;
        QStringList label = {tr("Keys: %1").arg(item.text.keys.join(u", "))};
        if (item.isEditedByHand)
            label += tr("Its entry has hand-written text, which it keeps instead of this.");
        else if (item.hasOwnTemplate)
            label += tr("It is published by itself, with a template of its own.");
        const QString text = content.isEmpty()               ? tr("(no content)")
                             : content.size() > longestShown ? content.left(longestShown) + u'…'
                                                             : content;
        sections.append({item.text.title, {{{}, label.join(u'\n'), text, text}}});
    }
    if (preview.count > preview.items.size())
        sections.append({tr("and %Ln more", nullptr, int(preview.count - preview.items.size()))});
    if (preview.count == 0)
        sections.append({tr("It has no resources yet. Each that you add will get an entry.")});
    const int scrolled = m_ui->publishPreview->verticalScrollBar()->value();
    m_ui->publishPreview->setSections(sections);
    m_ui->publishPreview->verticalScrollBar()->setValue(scrolled);
    m_ui->previewLabel->setText(tr("&Preview of %Ln entries", nullptr, int(preview.count)));
}

QVariant PublishDialog::choiceData(int row, int role) const
{
    const bool isProperty = row < m_preview.properties.size();
    const QString name =
        isProperty ? m_preview.properties[row] : m_preview.relatedAspects[row - m_preview.properties.size()];
    const bool isSecret = isProperty && m_preview.secrets.contains(name);
    const PublishTemplate &form = m_publication.form;
    switch (role) {
    case Qt::DisplayRole:
        return isProperty ? captionOf(name) : tr("Relations to %1").arg(captionOf(name));
    case Qt::CheckStateRole:
        return isSecret ? QVariant()
                        : checkState(isProperty ? form.hasProperty(name) : form.hasRelationsTo(name));
    case Qt::DecorationRole:
        return isSecret ? themedIcon("lock"_L1, Color::Secondary) : QVariant();
    case FlatDelegate::NoteRole:
        return isSecret ? tr("Secret, so never") : isProperty ? u'{' + name + u'}' : QString();
    default:
        return {};
    }
}

void PublishDialog::publish()
{
    const QString bookName =
        m_publication.book.isValid() ? m_ui->targetBook->currentText() : m_ui->newBookName->text().trimmed();
    if (!m_publication.book.isValid()
        && (bookName.isEmpty() || m_workspace.shown(m_workspace.library().books().findByName(bookName)))) {
        m_ui->publishNote->setText(tr("The new book needs a name that no other book has."));
        m_ui->newBookName->setFocus();
        return;
    }
    m_workspace.runTask(
        tr("Publishing…"), parentWidget(),
        [publication = m_publication, bookName](Library &library, const Progress &progress) {
            return Publishing(library).publish(publication, bookName, progress);
        },
        [workspace = &m_workspace, bookName, scope = m_scope.row](const Publishing::Published &published) {
            const QStringList sentences =
                QStringList{tr("Published to “%1”.").arg(unicode::excerpt(bookName))}
                + Publishing::describe(published.entries);
            const auto open = [workspace, scope, book = published.book] {
                const auto tie = workspace->shown(workspace->library().publishedEntries().of(scope, book));
                emit workspace->navigation.entryWanted(book, tie ? tie->entry : EntryId());
            };
            workspace->offerUndo(sentences.join(u' '), {{tr("Open the book"), open}});
        });
    accept();
}

} // namespace lorewright
