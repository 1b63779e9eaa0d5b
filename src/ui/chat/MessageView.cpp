#include "ui/chat/MessageView.h"

#include "ui_MessageView.h"

#include "core/Literals.h"
#include "core/Unicode.h"
#include "ui/widgets/EmphasisMarker.h"
#include "ui/widgets/FoldHeader.h"
#include "ui/widgets/Icons.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QStyle>

namespace lorewright {

namespace {

constexpr int anyLength = 100'000;

} // namespace

MessageView::MessageView(QWidget *parent)
    : QFrame(parent)
    , m_ui(std::make_unique<Ui::MessageView>())
{
    m_ui->setupUi(this);
    m_ui->messageText->document()->setDocumentMargin(1);
    m_ui->messageText->growUpTo(anyLength);
    m_ui->messageText->installEventFilter(this);
    m_emphasis = new EmphasisMarker(m_ui->messageText->document());
    m_ui->previousReply->setIcon(themedIcon("back"_L1, Color::Secondary));
    m_ui->nextReply->setIcon(themedIcon("forward"_L1, Color::Secondary));
    m_ui->messageMenu->setIcon(themedIcon("more"_L1, Color::Secondary));
    m_ui->messageMenu->setMenu(new QMenu(this));
    m_ui->editButtons->hide();

    for (const auto &[button, command] :
         {std::pair(m_ui->inspectLink, Command::Inspect),
          std::pair(m_ui->regenerateLink, Command::Regenerate),
          std::pair(m_ui->previousReply, Command::Previous), std::pair(m_ui->nextReply, Command::Next)})
        connect(button, &QToolButton::clicked, this, [this, what = command] { emit commanded(what); });
    connect(m_ui->messageMenu->menu(), &QMenu::aboutToShow, this, &MessageView::fillMenu);
    connect(m_ui->editLink, &QToolButton::clicked, this, &MessageView::startEditing);
    connect(m_ui->saveEdit, &QPushButton::clicked, this, &MessageView::finishEditing);
    connect(m_ui->cancelEdit, &QPushButton::clicked, this, [this] { setEditing(false); });
}

MessageView::~MessageView() = default;

void MessageView::fillMenu()
{
    QMenu *menu = m_ui->messageMenu->menu();
    menu->clear();
    menu->addAction(tr("&Copy"), this, [this] { QGuiApplication::clipboard()->setText(m_shown.text); });
    const auto add = [&](const QString &text, Command command) {
        menu->addAction(text, this, [this, command] { emit commanded(command); })
            ->setEnabled(!m_shown.isFrozen);
    };
    add(line().message.hidden ? tr("&Show to the Model") : tr("&Hide from the Model"), Command::Hide);
    menu->addSeparator();
    add(tr("&Delete"), Command::Delete);
    if (!m_shown.isLast)
        add(tr("Delete from Here &On"), Command::DeleteFromHere);
}

void MessageView::setShown(const Shown &shown)
{
    if (std::exchange(m_shown, shown) != shown)
        refresh();
}

void MessageView::refresh()
{
    const ChatLine &line = m_shown.line;
    const bool isReply = line.message.speaker == Speaker::Assistant;
    if (const QString look = line.message.hidden                     ? u"hidden"_s
                             : line.message.speaker == Speaker::User ? u"mine"_s
                                                                     : QString();
        property("look").toString() != look) {
        setProperty("look", look);
        style()->polish(this);
        style()->unpolish(m_ui->messageText);
        style()->polish(m_ui->messageText);
    }
    m_ui->speaker->setText(unicode::excerpt(m_shown.speaker, 30));
    m_ui->messageState->setText(m_shown.isGrowing     ? tr("writing…")
                                : line.message.hidden ? tr("hidden from the model")
                                                      : QString());
    m_ui->messageActions->setVisible(!m_shown.isGrowing && !m_isEditing);
    for (QWidget *control :
         std::initializer_list<QWidget *>{m_ui->previousReply, m_ui->replyNumber, m_ui->nextReply})
        control->setVisible(line.alternatives > 1);
    m_ui->replyNumber->setText(tr("%1 of %2").arg(line.alternative + 1).arg(line.alternatives));
    m_ui->previousReply->setEnabled(!m_shown.isFrozen && line.alternative > 0);
    m_ui->nextReply->setEnabled(!m_shown.isFrozen && line.alternative + 1 < line.alternatives);
    m_ui->inspectLink->setVisible(line.hasRecord);
    m_ui->inspectLink->setText(tr("Lore (%L1) and request").arg(line.loreCount));
    m_ui->regenerateLink->setVisible(isReply && m_shown.isLast && !m_shown.isFrozen);
    m_ui->editLink->setEnabled(!m_shown.isFrozen);
    m_ui->messageProblem->setText(line.problem);
    m_ui->messageProblem->setVisible(!line.problem.isEmpty() && !m_isEditing);
    m_ui->messageText->setVisible(m_isEditing || !m_shown.text.isEmpty());
    if (!m_isEditing)
        m_ui->messageText->setText(m_shown.text);
    showFolds();
}

void MessageView::showFolds()
{
    struct Content {
        QString title;
        QString summary;
        QString text;
    };
    QList<Content> contents;
    if (!line().reasoning.isEmpty())
        contents.append({tr("Reasoning"), unicode::excerpt(line().reasoning, 80), line().reasoning});
    for (const ToolUse &use : line().tools)
        contents.append(
            {(use.failed ? tr("Failed to call %1") : tr("Called %1")).arg(unicode::excerpt(use.name, 40)),
             unicode::excerpt(use.arguments.simplified(), 80), use.arguments + u"\n\n"_s + use.result});

    while (m_folds.size() < contents.size()) {
        const Fold fold = {new FoldHeader(this), new ProseEdit(this)};
        fold.body->setReadOnly(true);
        fold.body->growUpTo(14);
        fold.header->setBody(fold.body);
        connect(fold.header, &FoldHeader::toggled, fold.body,
                [body = fold.body] { body->moveCursor(QTextCursor::Start); });
        m_ui->folds->addWidget(fold.header);
        m_ui->folds->addWidget(fold.body);
        // Tab follows the order of the children.
        fold.header->stackUnder(m_ui->messageText);
        fold.body->stackUnder(m_ui->messageText);
        m_folds.append(fold);
    }
    while (m_folds.size() > contents.size()) {
        const Fold fold = m_folds.takeLast();
        delete fold.header;
        delete fold.body;
    }
    for (qsizetype at = 0; at < contents.size(); ++at) {
        m_folds[at].header->setText(contents[at].title);
        m_folds[at].header->setSummary(contents[at].summary);
        m_folds[at].body->setAccessibleName(contents[at].title);
        m_folds[at].body->setText(contents[at].text);
    }
}

void MessageView::startEditing()
{
    setEditing(true);
    m_ui->messageText->setText(line().message.text);
    m_ui->messageText->moveCursor(QTextCursor::End);
    m_ui->messageText->setFocus();
}

void MessageView::finishEditing()
{
    if (!m_isEditing)
        return;
    const QString text = m_ui->messageText->text();
    setEditing(false);
    if (text != line().message.text)
        emit textEdited(text);
}

void MessageView::setEditing(bool editing)
{
    const bool wasEditing = std::exchange(m_isEditing, editing);
    m_ui->messageText->setReadOnly(!editing);
    m_emphasis->setMarksShown(editing);
    style()->unpolish(m_ui->messageText);
    style()->polish(m_ui->messageText);
    QEvent restyled(QEvent::StyleChange);
    QCoreApplication::sendEvent(m_ui->messageText, &restyled);
    if (!editing && m_ui->editButtons->isAncestorOf(focusWidget()))
        m_ui->messageText->setFocus();
    m_ui->editButtons->setVisible(editing);
    refresh();
    if (wasEditing && !editing)
        emit editingEnded();
}

bool MessageView::eventFilter(QObject *, QEvent *event)
{
    if (!m_isEditing || event->type() != QEvent::KeyPress)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    if (key->key() == Qt::Key_Escape)
        setEditing(false);
    else if ((key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter)
             && key->modifiers().testFlag(Qt::ControlModifier))
        finishEditing();
    return !m_isEditing;
}

} // namespace lorewright
