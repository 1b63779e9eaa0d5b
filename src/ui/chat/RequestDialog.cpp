#include "ui/chat/RequestDialog.h"

#include "ui_RequestDialog.h"

#include "core/Literals.h"
#include "llm/chat/RequestText.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Painting.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>

namespace lorewright {

RequestDialog::RequestDialog(const QString &title, TurnRecord record, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::RequestDialog>())
    , m_record(std::move(record))
{
    m_ui->setupUi(this);
    setUpDialog(this, m_ui->buttons);
    setWindowTitle(title);
    constexpr qsizetype mostLines = 12;
    m_ui->requestSummary->setText(m_record.summary().section(u'\n', 0, mostLines));
    m_ui->requestSummary->setToolTip(plainToolTip(m_record.summary()));
    m_ui->requestBody->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_ui->requestTabs->setTabText(0, tr("Lore (%L1)").arg(m_record.givenCount()));

    m_ui->requestLore->setUp({{tr("Entry"), 22}, {tr("Why")}, {tr("Where"), 20}, {tr("Tokens"), 9}},
                             [this](int row, int column, int role) { return cell(row, column, role); });
    m_ui->requestLore->setRowCount(int(m_record.lore.size()));
    connect(m_ui->requestLore, &RowsView::currentRowChanged, this, &RequestDialog::showReason);
    connect(m_ui->requestLore, &RowsView::rowActivated, this, [this](int row) {
        emit entryWanted(m_record.lore[row].entry.book, m_record.lore[row].entry.id);
    });
    m_ui->requestLore->setCurrentRow(m_record.lore.isEmpty() ? -1 : 0);
    showReason();

    for (qsizetype at = 0; at < m_record.requests.size(); ++at)
        m_ui->requestChoice->addItem(tr("Request %1 of %2").arg(at + 1).arg(m_record.requests.size()));
    m_ui->requestChoice->setCurrentIndex(m_ui->requestChoice->count() - 1);
    m_ui->requestChoice->setVisible(m_record.requests.size() > 1);
    connect(m_ui->requestChoice, &QComboBox::currentIndexChanged, this, &RequestDialog::showRequest);
    connect(m_ui->requestTabs, &QTabWidget::currentChanged, this, &RequestDialog::showRequest);
    connect(m_ui->copyRequestButton, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(QString::fromUtf8(chosenRequest())); });
    connect(m_ui->toBenchButton, &QPushButton::clicked, this, [this] {
        emit benchWanted();
        close();
    });
}

RequestDialog::~RequestDialog() = default;

QVariant RequestDialog::cell(int row, int column, int role) const
{
    const TurnRecord::Lore &lore = m_record.lore.at(row);
    if (role == Qt::DisplayRole)
        return QStringList{lore.entry.name, lore.reason, lore.place, QLocale().toString(lore.tokens)}.at(
            column);
    if (role == Qt::ToolTipRole)
        return plainToolTip(lore.reason);
    if (role == Qt::DecorationRole && column == 0)
        return lore.isGiven ? themedIcon("activated"_L1, Color::Success)
                            : themedIcon("blocked"_L1, Color::Secondary);
    if (role == FlatDelegate::InkRole && !lore.isGiven)
        return int(Color::Secondary);
    return {};
}

void RequestDialog::showReason()
{
    if (const int row = m_ui->requestLore->currentRow(); row >= 0) {
        const TurnRecord::Lore &lore = m_record.lore[row];
        m_ui->loreReason->setText(tr("%1, in %2. %3\nDouble-click an entry to open it.")
                                      .arg(lore.entry.name, lore.entry.bookName, lore.reason));
    } else {
        m_ui->loreReason->setText(m_record.lore.isEmpty()
                                      ? tr("No entry came up. The test bench can say why one did not.")
                                      : tr("Double-click an entry to open it."));
    }
}

QByteArray RequestDialog::chosenRequest() const
{
    return m_record.requests.value(m_ui->requestChoice->currentIndex());
}

void RequestDialog::showRequest()
{
    if (m_ui->requestTabs->currentWidget() == m_ui->bodyTab)
        m_ui->requestBody->setPlainText(indentedRequest(chosenRequest()));
    if (m_ui->requestTabs->currentWidget() != m_ui->messagesTab)
        return;

    const QStringList roles = {tr("System"), tr("User"), tr("Assistant"), tr("Tool")};
    QTextCharFormat heading;
    heading.setFontWeight(QFont::DemiBold);
    heading.setForeground(color(Color::AccentText));
    m_ui->requestMessages->clear();
    QTextCursor cursor(m_ui->requestMessages->document());
    cursor.beginEditBlock();
    for (const ChatMessage &message : messagesInRequest(chosenRequest())) {
        cursor.insertText(roles[int(message.role)] + u'\n', heading);
        cursor.insertText(message.text + u"\n\n"_s, {});
    }
    const QString all =
        m_ui->requestMessages->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    for (const TurnRecord::Lore &lore : std::as_const(m_record.lore)) {
        const QString text = lore.text.trimmed().replace(u"\r\n"_s, u"\n"_s);
        const auto start = int(text.isEmpty() ? -1 : all.indexOf(text));
        if (start < 0)
            continue;
        QTextCharFormat tint;
        tint.setBackground(color(Color::AccentSoft));
        tint.setToolTip(plainToolTip(lore.entry.name + u'\n' + lore.reason));
        cursor.setPosition(start);
        cursor.setPosition(start + int(text.size()), QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(tint);
    }
    cursor.endEditBlock();
    m_ui->requestMessages->moveCursor(QTextCursor::Start);
}

} // namespace lorewright
