#include "ui/transfer/ExportDialog.h"

#include "ui_ExportDialog.h"

#include "core/Files.h"
#include "core/Unicode.h"
#include "formats/BookFiles.h"
#include "formats/FolderWriting.h"
#include "lore/FieldText.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Pictures.h"

namespace lorewright {

namespace {

/// The two forms of Markdown share an id.
QString keyOf(const BookFormat *format)
{
    return format->id() + u'.' + format->info().suffixes.value(0);
}

/// The report with what matters most on top, so that a long list of small losses cannot bury it.
struct Digest {
    explicit Digest(const Report &report)
    {
        for (const ReportItem &item : report) {
            if (item.code == ReportItem::Code::EntryLeftOut)
                leftOut.append(item);
            else if (item.code == ReportItem::Code::NoEffect)
                harmless.append(item);
            else
                (item.uid ? byEntry : aboutBook).append(item);
        }
    }

    QList<ReportSection> sections() const
    {
        QList<ReportSection> all = {
            ReportSection::of(ExportDialog::tr("Left out"), leftOut),
            ReportSection::of(ExportDialog::tr("The whole book"), aboutBook),
            {ExportDialog::tr("Lost, in short"), lossesByField()},
            ReportSection::of(ExportDialog::tr("By entry"), byEntry),
            ReportSection::of(ExportDialog::tr("Without effect on the lore"), harmless)};
        all.first().isProblem = true;
        all.removeIf([](const ReportSection &section) { return section.lines.isEmpty(); });
        return all;
    }

    QStringList lossesByField() const
    {
        QStringList lines;
        if (constexpr qsizetype readAtAGlance = 6; byEntry.size() <= readAtAGlance)
            return lines;
        QHash<QString, int> counts;
        for (const ReportItem &item : byEntry) {
            for (const QString &field : item.code == ReportItem::Code::Lost ? item.fields : QStringList())
                ++counts[field];
        }
        for (const EntryField &field : entryFields()) {
            if (const int count = counts.value(unicode::fromUtf8(field.name)); count > 0)
                lines.append(ExportDialog::tr("%1, in %Ln entries", nullptr, count).arg(fieldLabel(field)));
        }
        return lines;
    }

    QString verdict(qsizetype written) const
    {
        QSet<qint64> affected;
        for (const ReportItem &item : byEntry)
            affected.insert(item.uid.value_or(0));
        QStringList sentences = {ExportDialog::tr("Writes %Ln entries.", nullptr, int(written))};
        if (!leftOut.isEmpty())
            sentences += ExportDialog::tr("Leaves out %Ln entries.", nullptr, int(leftOut.size()));
        if (!affected.isEmpty())
            sentences += ExportDialog::tr("%Ln entries will lose something or be treated differently.",
                                          nullptr, int(affected.size()));
        if (sentences.size() > 1 || !aboutBook.isEmpty())
            sentences += ExportDialog::tr("This affects only the file. The library keeps everything.");
        else
            sentences += harmless.isEmpty() ? ExportDialog::tr("Nothing is lost.")
                                            : ExportDialog::tr("Nothing is lost that has an effect.");
        return sentences.join(u' ');
    }

    Report leftOut;
    Report aboutBook;
    Report byEntry;
    Report harmless;
};

} // namespace

ExportDialog::ExportDialog(Workspace &workspace, BookSummary book, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ExportDialog>())
    , m_workspace(workspace)
    , m_book(std::move(book))
{
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons, tr("Export…"));
    setWindowTitle(plainWindowTitle(tr("Export “%1”").arg(unicode::excerpt(m_book.shownName()))));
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
    for (QCheckBox *choice :
         {m_ui->withoutRisuModule, m_ui->wholeFile, m_ui->privateNotes, m_ui->withoutTests}) {
        choice->hide();
        connect(choice, &QCheckBox::toggled, this, &ExportDialog::preview);
    }
    connect(m_ui->copyButton, &QPushButton::clicked, m_ui->report, &ReportView::copyAll);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &ExportDialog::askForPath);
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
    return {{m_ui->withoutRisuModule->isChecked(), m_ui->wholeFile->isChecked(),
             m_ui->privateNotes->isChecked(), m_ui->withoutTests->isChecked()},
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
    const Digest digest(result->report);
    m_ui->verdict->setText(digest.verdict(result->entries));
    m_ui->report->setSections(digest.sections());
    m_ui->copyButton->setEnabled(!result->report.isEmpty());
    m_ui->withoutRisuModule->setVisible(result->offered.withoutRisuModule);
    m_ui->wholeFile->setVisible(result->offered.wholeFile);
    m_ui->privateNotes->setVisible(result->offered.privateNotes);
    m_ui->withoutTests->setVisible(result->offered.withoutTests);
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
