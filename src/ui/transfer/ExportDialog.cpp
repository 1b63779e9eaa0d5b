#include "ui/transfer/ExportDialog.h"

#include "ui_ExportDialog.h"

#include "core/Files.h"
#include "core/Unicode.h"
#include "formats/BookFiles.h"
#include "formats/FolderWriting.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Pictures.h"

namespace lorewright {

namespace {

/// The two forms of Markdown share an id.
QString keyOf(const BookFormat *format)
{
    return format->id() + u'.' + format->info().suffixes.value(0);
}

} // namespace

ExportDialog::ExportDialog(Workspace &workspace, BookSummary book, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ExportDialog>())
    , m_workspace(workspace)
    , m_book(std::move(book))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(
        tr("Export “%1”").arg(unicode::excerpt(m_book.shownName()).replace("[*]"_L1, "[*][*]"_L1)));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Export…"));
    m_ui->withoutRisuModule->hide();
    m_ui->formats->setItemDelegate(new FlatDelegate(11, Color::AccentSoft, this));
    m_ui->formats->viewport()->setAttribute(Qt::WA_Hover);

    const auto formats = bookFormats();
    for (const BookFormat *each : formats)
        m_ui->formats->addItem(each->info().name);
    auto usual = std::ranges::find(formats, workspace.preferences.value(preferenceKey()).toString(), keyOf);
    if (usual == formats.end())
        usual = std::ranges::find(formats, m_book.character.isValid(),
                                  [](auto *each) { return each->info().holdsCharacter; });
    m_ui->formats->setCurrentRow(int(usual - formats.begin()));
    m_ui->formats->setFocus();

    connect(m_ui->formats, &QListWidget::currentRowChanged, this, &ExportDialog::preview);
    connect(m_ui->withoutRisuModule, &QCheckBox::toggled, this, &ExportDialog::preview);
    connect(m_ui->copyButton, &QPushButton::clicked, m_ui->report, &ReportView::copyAll);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &ExportDialog::askForPath);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(workspace.session.get(), &LibrarySession::changed, this, &ExportDialog::preview);
    preview();
}

ExportDialog::~ExportDialog()
{
    m_preview.request_stop();
}

const BookFormat &ExportDialog::format() const
{
    return *bookFormats()[size_t(std::max(0, m_ui->formats->currentRow()))];
}

ExportOptions ExportDialog::options() const
{
    return {m_ui->withoutRisuModule->isChecked(),
            [](const QByteArray &picture) { return asPng(picture).value_or(QByteArray()); }};
}

QString ExportDialog::preferenceKey() const
{
    return m_book.character.isValid() ? u"export/characterFormat"_s : u"export/bookFormat"_s;
}

void ExportDialog::preview()
{
    const FormatInfo info = format().info();
    m_ui->formatName->setText(info.name);
    m_ui->formatHint->setText(info.hint);
    m_ui->verdict->setText(tr("Checking what this format can hold…"));
    m_ui->report->setSections({});
    m_ui->copyButton->setEnabled(false);
    m_workspace.session->match(
        m_preview, this,
        [id = m_book.id, chosen = &format(), wanted = options()](const Library &library, BookCache &) {
            return Transfer::previewExport(library, id, *chosen, wanted);
        },
        [this](const Result<FileExport> &result) { showPreview(result); });
}

void ExportDialog::showPreview(const Result<FileExport> &result)
{
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(result.has_value());
    if (!result) {
        m_ui->verdict->setText(result.error().message);
        return;
    }
    Report aboutBook;
    Report aboutEntries;
    Report harmless;
    QSet<qint64> affected;
    for (const ReportItem &item : result->report) {
        (item.uid                                  ? aboutEntries
         : item.code == ReportItem::Code::NoEffect ? harmless
                                                   : aboutBook)
            .append(item);
        if (item.uid)
            affected.insert(*item.uid);
    }
    QList<ReportSection> sections = {ReportSection::of(tr("The whole book"), aboutBook),
                                     ReportSection::of(tr("By entry"), aboutEntries),
                                     ReportSection::of(tr("Without effect on the lore"), harmless)};
    sections.removeIf([](const ReportSection &section) { return section.lines.isEmpty(); });
    m_ui->report->setSections(sections);
    m_ui->copyButton->setEnabled(!sections.isEmpty());
    m_ui->withoutRisuModule->setVisible(result->hasRisuModule);

    QString verdict = tr("Writes %Ln entries.", nullptr, int(result->entries)) + u' ';
    if (sections.isEmpty())
        verdict += tr("Nothing is lost.");
    else if (aboutBook.isEmpty() && aboutEntries.isEmpty())
        verdict += tr("Nothing is lost that has an effect.");
    else if (affected.isEmpty())
        verdict += tr("Note the following. The library keeps everything.");
    else
        verdict +=
            tr("%Ln entries will lose something or be treated differently. The library keeps everything.",
               nullptr, int(affected.size()));
    m_ui->verdict->setText(verdict);
}

void ExportDialog::askForPath()
{
    const FormatInfo info = format().info();
    const QString name = safeFileName(info.holdsCharacter ? m_book.shownName() : m_book.name);
    const QString suffix = info.suffixes.value(0);
    const QString path = m_workspace.prompts.choosePath(
        this, suffix.isEmpty() ? PathRequest::folder(tr("Choose a Folder for the Notes"))
                               : PathRequest{PathRequest::Kind::SaveFile, tr("Export"),
                                             u"%1 (*.%2)"_s.arg(info.name, suffix), suffix, name});
    if (path.isEmpty())
        return;
    m_workspace.preferences.setValue(preferenceKey(), keyOf(&format()));
    emit chosen(suffix.isEmpty() ? folderForNotes(path, name) : path, &format(), options());
    accept();
}

} // namespace lorewright
