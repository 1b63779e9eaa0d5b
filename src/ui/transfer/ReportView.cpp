#include "ui/transfer/ReportView.h"

#include "ui_ReportDialog.h"

#include "ui/widgets/Colors.h"

#include <QClipboard>

namespace lorewright {

ReportSection ReportSection::of(const QString &heading, const Report &report)
{
    ReportSection section = {heading};
    for (const ReportItem &item : report)
        section.lines.append(item.message);
    return section;
}

ReportView::ReportView(QWidget *parent)
    : QPlainTextEdit(parent)
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
}

void ReportView::setSections(QList<ReportSection> sections)
{
    constexpr qsizetype mostLines = 1000;
    m_sections = std::move(sections);
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const ReportSection &section : std::as_const(m_sections)) {
        QTextCharFormat heading;
        heading.setFontWeight(QFont::DemiBold);
        if (section.isProblem)
            heading.setForeground(color(Color::Danger));
        cursor.insertText((cursor.atStart() ? QString() : u"\n\n"_s) + section.heading, heading);
        for (const QString &line : section.lines.mid(0, mostLines))
            cursor.insertText(u"\n•  "_s + line, QTextCharFormat());
        if (const auto rest = int(section.lines.size() - mostLines); rest > 0)
            cursor.insertText(u'\n' + tr("And %Ln more. Copy gives them all.", nullptr, rest),
                              QTextCharFormat());
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

void ReportView::copyAll() const
{
    QStringList parts;
    for (const ReportSection &section : m_sections)
        parts.append((QStringList{section.heading} + section.lines).join(u"\n- "));
    QGuiApplication::clipboard()->setText(parts.join(u"\n\n"));
}

void showReportDialog(QWidget *parent, const QString &title, const QString &summary,
                      const QList<ReportSection> &sections)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::ReportDialog ui;
    ui.setupUi(dialog);
    dialog->setWindowTitle(title);
    ui.summary->setText(summary);
    ui.report->setSections(sections);
    QObject::connect(ui.copyButton, &QPushButton::clicked, ui.report, &ReportView::copyAll);
    QObject::connect(ui.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->show();
}

} // namespace lorewright
