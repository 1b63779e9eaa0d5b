#include "ui/editing/TemplatesPane.h"

#include "ui_TemplatesPane.h"

#include "services/BookEditing.h"
#include "services/Templates.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Icons.h"

namespace lorewright {

namespace {

QList<DifferenceView::Section> outlineOf(const Book &book)
{
    using Section = DifferenceView::Section;
    constexpr qsizetype mostShown = 40;
    QList<Section> sections = {Section::plain(book.info.name, book.info.description)};
    for (const Entry &entry : book.entries.mid(0, mostShown))
        sections.append(Section::plain(folderLabel(entry.folder.value() + QStringList{entry.displayName()}),
                                       entry.content.value().left(400)));
    if (book.entries.size() > mostShown)
        sections.append({TemplatesPane::tr("and %Ln more", nullptr, int(book.entries.size() - mostShown))});
    return sections;
}

} // namespace

TemplatesPane::TemplatesPane(Workspace &workspace, QWidget *parent)
    : QFrame(parent)
    , m_ui(std::make_unique<Ui::TemplatesPane>())
    , m_workspace(workspace)
{
    m_ui->setupUi(this);
    m_ui->templateList->setUp({{}}, [this](int row, int, int role) -> QVariant {
        if (role == Qt::DecorationRole)
            return themedIcon(m_rows[row].id.isValid() ? "book"_L1 : "copy"_L1, Color::Secondary);
        if (role == FlatDelegate::NoteRole)
            return tr("%Ln entries", nullptr, int(m_rows[row].entryCount));
        return role == Qt::DisplayRole ? m_rows[row].name : QVariant();
    });
    workspace.actions.handle("book.makeTemplate", this, &TemplatesPane::makeTemplate);
    connect(m_ui->templateList, &RowsView::currentRowChanged, this, &TemplatesPane::preview);
    connect(m_ui->templateList, &RowsView::rowActivated, this, &TemplatesPane::use);
    connect(m_ui->useTemplateButton, &QPushButton::clicked, this, &TemplatesPane::use);
    connect(m_ui->deleteTemplateButton, &QPushButton::clicked, this, &TemplatesPane::remove);
    connect(workspace.session.get(), &LibrarySession::changed, this, [this] {
        if (isVisible())
            reload();
    });
}

TemplatesPane::~TemplatesPane() = default;

void TemplatesPane::showEvent(QShowEvent *event)
{
    reload();
    QFrame::showEvent(event);
}

void TemplatesPane::reload()
{
    if (m_shipped.isEmpty())
        m_shipped = m_workspace.shown(Templates::shipped());
    const int row = std::max(0, m_ui->templateList->currentRow());
    m_rows.clear();
    for (const Book &book : std::as_const(m_shipped))
        m_rows.append({.name = book.info.name, .entryCount = book.entries.size()});
    m_rows += m_workspace.shown(m_workspace.library().books().listTemplates());
    m_ui->templateList->setRowCount(int(m_rows.size()));
    m_ui->templateList->setCurrentRow(std::min(row, int(m_rows.size()) - 1));
}

TemplatesPane::Loader TemplatesPane::currentLoader() const
{
    const int row = m_ui->templateList->currentRow();
    return [id = m_rows.value(row).id, shipped = m_shipped.value(row)](const Library &library) {
        return id.isValid() ? library.loadBook(id) : shipped;
    };
}

void TemplatesPane::preview()
{
    m_ui->deleteTemplateButton->setEnabled(m_rows.value(m_ui->templateList->currentRow()).id.isValid());
    m_workspace.workbench.run(
        m_job, this,
        [load = currentLoader()](const Library &library, const Progress &) {
            return load(library).map(outlineOf);
        },
        [this](Result<QList<DifferenceView::Section>> outline) {
            m_ui->templatePreview->setSections(std::move(outline).value_or(QList<DifferenceView::Section>()));
        });
}

void TemplatesPane::use()
{
    m_workspace.runTask(
        tr("Making the book…"), this,
        [load = currentLoader()](Library &library, const Progress &progress) {
            return load(library).and_then(
                [&](Book book) { return Templates(library).makeBook(std::move(book), progress); });
        },
        [this](BookId book) {
            if (isVisible())
                emit bookMade(book);
        });
}

void TemplatesPane::remove()
{
    const BookSummary book = m_rows.value(m_ui->templateList->currentRow());
    m_workspace.write(
        1, this, [id = book.id](Library &library) { return BookEditing(library).remove(id); },
        [this, name = book.name] {
            m_workspace.offerUndo(tr("Moved the template “%1” to Deleted books.").arg(name));
        });
}

void TemplatesPane::makeTemplate()
{
    m_workspace.runTask(
        tr("Making the template…"), this,
        [book = m_workspace.bench.openBook()](Library &library, const Progress &progress) {
            return Templates(library).makeTemplate(book, progress);
        },
        [this](BookId) { m_workspace.offerUndo(tr("A copy of the book is now among the templates.")); });
}

} // namespace lorewright
