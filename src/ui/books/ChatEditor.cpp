#include "ui/books/ChatEditor.h"

#include "core/Literals.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Painting.h"
#include "ui/widgets/ProseEdit.h"

#include <QBoxLayout>
#include <QEvent>
#include <QMenu>
#include <QScrollBar>
#include <QShortcut>
#include <QToolButton>

namespace lorewright {

namespace {

/// The box of a long message takes some 4 ms to make.
constexpr qsizetype messagesPerPage = 10;

QString speakerLabel(Speaker speaker)
{
    switch (speaker) {
    case Speaker::User:
        return ChatEditor::tr("User");
    case Speaker::Assistant:
        return ChatEditor::tr("Character");
    case Speaker::System:
        break;
    }
    return ChatEditor::tr("Narrator");
}

QToolButton *iconButton(QLatin1StringView icon, const QString &name, QWidget *parent)
{
    auto *button = new QToolButton(parent);
    button->setIcon(themedIcon(icon, Color::Secondary));
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

} // namespace

ChatEditor::ChatEditor(QWidget *parent)
    : QScrollArea(parent)
    , m_layout(new QVBoxLayout)
    , m_earlier(new QToolButton)
{
    auto *content = new QWidget;
    content->setProperty("look", u"content"_s);
    content->setLayout(m_layout);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(4);
    m_layout->addWidget(m_earlier);
    m_layout->addStretch();
    m_earlier->setObjectName("earlierMessages");
    m_earlier->setProperty("look", u"link"_s);
    connect(m_earlier, &QToolButton::clicked, this, &ChatEditor::showEarlier);
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    // The newest message is the one that matters most, so it stays in view as the chat grows.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int end) {
        if (QWidget *focus = window()->focusWidget(); isAncestorOf(focus) && focus != m_rows.last().text)
            ensureWidgetVisible(focus, 0, 0);
        else
            verticalScrollBar()->setValue(end);
    });
    setChat({});
}

void ChatEditor::setChat(QList<Message> chat)
{
    if (chat.isEmpty())
        chat.resize(1);
    if (chat != m_chat)
        m_first = std::max<qsizetype>(0, chat.size() - messagesPerPage);
    m_chat = std::move(chat);
    showChat();
}

void ChatEditor::showEarlier()
{
    for (qsizetype left = std::min(m_first, messagesPerPage); left > 0; --left, --m_first)
        insertRow(0);
    showChat();
    m_rows.first().text->setFocus();
    emit shownMessagesChanged();
}

qsizetype ChatEditor::messageIn(const Row &row) const
{
    return m_first + (std::ranges::find(m_rows, row.widget, &Row::widget) - m_rows.begin());
}

void ChatEditor::insertRow(qsizetype at)
{
    auto *widget = new QWidget(this->widget());
    const Row row = {widget, new QToolButton(widget), new ProseEdit(widget),
                     iconButton("close"_L1, tr("Remove this message"), widget),
                     iconButton("plus"_L1, tr("Add a message after this one (Ctrl+Enter)"), widget)};
    row.add->setObjectName("addMessage");
    row.remove->setObjectName("removeMessage");
    row.text->setObjectName("message");
    row.text->setPlaceholderText(tr("Type a message to see which entries it activates"));
    row.text->growUpTo(5);
    row.text->addActions(actions());

    auto *speakers = new QMenu(row.speaker);
    for (const Speaker speaker : {Speaker::User, Speaker::Assistant, Speaker::System}) {
        speakers->addAction(speakerLabel(speaker), this, [this, row, speaker] {
            Message &message = m_chat[messageIn(row)];
            message.speaker = speaker;
            message.name.reset();
            message.hidden = false;
            showChat();
            emit edited();
        });
    }
    row.speaker->setMenu(speakers);
    row.speaker->setPopupMode(QToolButton::InstantPopup);
    row.speaker->setProperty("look", u"menu"_s);
    row.speaker->setFixedWidth(fontMetrics().horizontalAdvance(speakerLabel(Speaker::Assistant)) + 28);

    auto *layout = new QHBoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QWidget *part : std::initializer_list<QWidget *>{row.speaker, row.text, row.remove, row.add})
        layout->addWidget(part);
    m_layout->insertWidget(int(at) + 1, widget);
    QWidget *previous = at > 0 ? m_rows[at - 1].add : m_earlier;
    for (QWidget *part : std::initializer_list<QWidget *>{row.speaker, row.text, row.remove, row.add})
        setTabOrder(std::exchange(previous, part), part);
    m_rows.insert(at, row);

    connect(row.text, &ProseEdit::edited, this, [this, row] {
        m_chat[messageIn(row)].text = row.text->text();
        emit edited();
    });
    connect(row.add, &QToolButton::clicked, this, [this, row] { addMessageAfter(messageIn(row)); });
    connect(row.remove, &QToolButton::clicked, this, [this, row] { removeMessage(messageIn(row)); });
    connect(new QShortcut(Qt::CTRL | Qt::Key_Return, row.text, nullptr, nullptr, Qt::WidgetShortcut),
            &QShortcut::activated, row.add, &QToolButton::click);
}

void ChatEditor::removeRow(qsizetype at)
{
    const Row row = m_rows.takeAt(at);
    // Its signals would name no message.
    for (QObject *part : row.widget->findChildren<QObject *>())
        part->disconnect(this);
    row.widget->hide();
    row.widget->deleteLater();
}

void ChatEditor::showChat()
{
    m_first = std::min(m_first, m_chat.size() - 1);
    m_earlier->setText(tr("Show earlier messages (%L1 more)").arg(m_first));
    m_earlier->setVisible(m_first > 0);
    while (m_rows.size() < m_chat.size() - m_first)
        insertRow(m_rows.size());
    while (m_rows.size() > m_chat.size() - m_first)
        removeRow(m_rows.size() - 1);
    for (qsizetype index = m_first; index < m_chat.size(); ++index) {
        const Row &row = m_rows[index - m_first];
        const Message &message = m_chat[index];
        row.text->setText(message.text);
        row.text->setAccessibleName(tr("Message %1").arg(index + 1));
        row.speaker->setText(message.hidden ? tr("Hidden") : speakerLabel(message.speaker));
        row.speaker->setToolTip(
            message.hidden
                ? tr("It is hidden from the model, and so not scanned. Choose a speaker to show it.")
                : plainToolTip(message.name.value_or(tr("Who says it"))));
        row.speaker->setVisible(m_chat.size() > 1 || m_chat[index].speaker != Speaker::User);
        row.remove->setVisible(m_chat.size() > 1);
        row.widget->show();
    }
}

void ChatEditor::addMessageAfter(qsizetype index)
{
    m_chat.insert(index + 1, {m_chat[index].speaker == Speaker::User ? Speaker::Assistant : Speaker::User});
    insertRow(index + 1 - m_first);
    showChat();
    m_rows[index + 1 - m_first].text->setFocus();
    emit edited();
}

void ChatEditor::removeMessage(qsizetype index)
{
    if (const Message removed = m_chat.takeAt(index); !removed.text.isEmpty())
        emit messageRemoved(index, removed);
    removeRow(index - m_first);
    showChat();
    m_rows[std::min(index - m_first, m_rows.size() - 1)].text->setFocus();
    emit edited();
}

void ChatEditor::focusNewest()
{
    m_rows.last().text->setFocus();
    m_rows.last().text->moveCursor(QTextCursor::End);
}

void ChatEditor::offerForSelection(QAction *action)
{
    addAction(action);
    for (const Row &row : std::as_const(m_rows))
        row.text->addAction(action);
}

void ChatEditor::markKeys(const ScanResult &result, const QList<Reason> &nearMisses)
{
    QList<QList<QTextEdit::ExtraSelection>> marks(m_rows.size());
    const auto mark = [&](int message, Span span, const QTextCharFormat &format) {
        if (const qsizetype row = message - m_first; span.length > 0 && row >= 0 && row < m_rows.size())
            marks[row].append({m_rows[row].text->cursorOver(span), format});
    };
    QTextCharFormat nearly;
    nearly.setUnderlineStyle(QTextCharFormat::DashUnderline);
    nearly.setUnderlineColor(color(Color::Warning));
    for (const Reason &miss : nearMisses)
        mark(miss.message, miss.span, nearly);
    // The activated entries come last, so that theirs is the colour of a key that several share.
    for (qsizetype index = result.trace.size() - 1; index >= 0; --index) {
        const TraceItem &item = result.trace[index];
        QTextCharFormat format;
        format.setBackground(
            color(item.verdict == Verdict::Activated ? Color::SuccessSoft : Color::WarningSoft));
        for (const KeyMatch &match : item.matches + item.secondaryMatches)
            mark(match.source.message, match.span, format);
    }
    for (qsizetype index = 0; index < m_rows.size(); ++index)
        m_rows[index].text->setExtraSelections(marks[index]);
}

QSize ChatEditor::sizeHint() const
{
    // Half of the bench is left for the result, however long the chat is.
    return {200, std::min(widget()->sizeHint().height(),
                          std::max(minimumSizeHint().height(), parentWidget()->height() / 2))};
}

QSize ChatEditor::minimumSizeHint() const
{
    return {120, 2 * fontMetrics().height()};
}

bool ChatEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == widget() && event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return QScrollArea::eventFilter(watched, event);
}

} // namespace lorewright
