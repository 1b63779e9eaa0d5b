#include "ui/widgets/ChipEdit.h"

#include "core/Literals.h"
#include "lore/keys/KeyList.h"
#include "ui/widgets/Icons.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputMethod>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

namespace lorewright {

namespace {

constexpr int margin = 7;
constexpr int crossWidth = 12;
constexpr int narrowestInput = 44;

QRect crossOf(const QRect &chip)
{
    return {chip.right() - crossWidth - 3, chip.top(), crossWidth + 4, chip.height()};
}

} // namespace

ChipEdit::ChipEdit(QWidget *parent)
    : QWidget(parent)
    , m_input(new QLineEdit(this))
{
    m_input->setProperty("look", u"bare"_s);
    m_input->setMaxLength(std::numeric_limits<int>::max());
    m_input->installEventFilter(this);
    connect(m_input, &QLineEdit::textEdited, this, &ChipEdit::takeTyping);
    setFocusProxy(m_input);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::IBeamCursor);

    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

QStringList ChipEdit::items() const
{
    QStringList typed;
    if (m_original == m_input->text()) {
        typed = {m_input->text()};
    } else {
        typed = splitKeys(m_input->text(), KeySeparators::Typed);
        typed.removeIf([this](const QString &item) { return m_chips.contains(item); });
    }
    return m_chips.first(m_inputPlace) + typed + m_chips.sliced(m_inputPlace);
}

void ChipEdit::setItems(const QStringList &items)
{
    if (items != this->items())
        show(items);
}

void ChipEdit::commit()
{
    show(items());
}

void ChipEdit::copyAll() const
{
    QGuiApplication::clipboard()->setText(joinKeys(items()));
}

void ChipEdit::show(const QStringList &items)
{
    m_chips = items;
    m_inputPlace = items.size();
    m_original.reset();
    m_composing.clear();
    m_input->setText({});
    relayout();
}

void ChipEdit::setClassifier(Classifier classifier)
{
    m_classifier = std::move(classifier);
    relayout();
}

void ChipEdit::setPlaceholderText(const QString &text)
{
    m_placeholder = text;
    relayout();
}

void ChipEdit::startEditing(qsizetype index)
{
    m_inputPlace = index;
    m_original = m_chips.takeAt(index);
    m_input->setText(*m_original);
    m_input->setFocus();
    relayout();
}

void ChipEdit::takeTyping()
{
    const QString typed = m_input->text();
    // A sentinel shows whether the text ends in a separator.
    if (!m_original && !endsInOpenRegex(typed) && splitKeys(typed + u'i', KeySeparators::Typed).size() > 1
        && splitKeys(typed, KeySeparators::Typed) != QStringList{typed.trimmed()})
        commit();
    relayout();
    emit edited();
}

bool ChipEdit::handleKey(const QKeyEvent &key)
{
    const bool atStart = m_input->cursorPosition() == 0 && !m_input->hasSelectedText();
    const bool atEnd = m_input->cursorPosition() == m_input->text().size() && !m_input->hasSelectedText();
    const bool empty = m_input->text().isEmpty() && !m_original;
    const qsizetype place = m_inputPlace;

    if (key.matches(QKeySequence::Copy) && !m_input->hasSelectedText()) {
        copyAll();
    } else if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        commit();
        if (empty)
            emit finished();
    } else if (key.key() == Qt::Key_Escape && !empty) {
        m_input->setText(m_original.value_or(QString()));
        commit();
        emit edited();
    } else if (place > 0 && atStart
               && (key.key() == Qt::Key_Left
                   || (key.key() == Qt::Key_Backspace && m_input->text().isEmpty()))) {
        commit();
        startEditing(place - 1);
    } else if (m_original && atEnd && key.key() == Qt::Key_Right) {
        const qsizetype following = m_chips.size() - place;
        commit();
        if (following > 0)
            startEditing(m_chips.size() - following);
    } else {
        return false;
    }
    return true;
}

bool ChipEdit::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::KeyPress && handleKey(*static_cast<QKeyEvent *>(event)))
        return true;
    if (event->type() == QEvent::InputMethod) {
        m_composing = static_cast<QInputMethodEvent *>(event)->preeditString();
        relayout();
    }
    if (event->type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason)
            commit();
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    return QWidget::eventFilter(watched, event);
}

bool ChipEdit::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        m_input->setGeometry(arrange(width()).input);
    if (event->type() == QEvent::Polish)
        m_input->setAccessibleName(accessibleName());
    return QWidget::event(event);
}

void ChipEdit::mousePressEvent(QMouseEvent *event)
{
    // What an input method is still composing would be lost.
    if (!m_composing.isEmpty())
        QGuiApplication::inputMethod()->commit();
    const QList<QRect> chips = arrange(width()).chips;
    const auto hit =
        std::ranges::find_if(chips, [&](const QRect &chip) { return chip.contains(event->pos()); });
    // Counted from the end if it is after the input, whose text may become any number of chips.
    const qsizetype clicked = hit - chips.begin();
    const bool afterInput = clicked >= m_inputPlace;
    commit();
    m_input->setFocus();
    if (hit == chips.end() || event->button() != Qt::LeftButton)
        return;

    const qsizetype index = afterInput ? m_chips.size() - (chips.size() - clicked) : clicked;
    if (crossOf(*hit).contains(event->pos())) {
        show(m_chips.first(index) + m_chips.sliced(index + 1));
        emit edited();
    } else {
        startEditing(index);
    }
}

Chip ChipEdit::chipAt(qsizetype index) const
{
    return {m_chips[index], m_classifier ? m_classifier(m_chips[index]) : Chip::Kind::Plain};
}

ChipEdit::Arrangement ChipEdit::arrange(int width) const
{
    const int lineHeight = Chip().size(font()).height() + 2;
    const int lineWidth = std::max(narrowestInput, width - 2 * margin);
    QPoint next(margin, margin - 1);
    const auto place = [&](int wanted) {
        wanted = std::min(wanted, lineWidth);
        if (next.x() + wanted > margin + lineWidth)
            next = {margin, next.y() + lineHeight + Chip::spacing};
        const QRect area(next, QSize(wanted, lineHeight));
        next.rx() += wanted + Chip::spacing;
        return area;
    };

    Arrangement arrangement;
    for (qsizetype index = 0; index <= m_chips.size(); ++index) {
        if (index == m_inputPlace)
            arrangement.input = place(std::max(
                narrowestInput, fontMetrics().horizontalAdvance(m_input->text() + m_composing) + 14));
        if (index < m_chips.size())
            arrangement.chips.append(place(chipAt(index).size(font()).width() + crossWidth));
    }
    if (m_inputPlace == m_chips.size())
        arrangement.input.setRight(margin + lineWidth);
    arrangement.height = next.y() + lineHeight + margin - 1;
    return arrangement;
}

void ChipEdit::relayout()
{
    m_input->setPlaceholderText(m_chips.isEmpty() ? m_placeholder : QString());
    m_input->setAccessibleDescription(joinKeys(m_chips));
    m_input->setGeometry(arrange(width()).input);
    updateGeometry();
    update();
}

int ChipEdit::heightForWidth(int width) const
{
    return arrange(width).height;
}

QSize ChipEdit::sizeHint() const
{
    return {narrowestInput + 2 * margin, heightForWidth(width())};
}

void ChipEdit::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintRounded(painter, rect(), 6, color(Color::Base),
                 color(m_input->hasFocus() ? Color::AccentText : Color::Outline));
    const QList<QRect> chips = arrange(width()).chips;
    for (qsizetype index = 0; index < chips.size(); ++index) {
        chipAt(index).paint(painter, chips[index], font(), Color::Chip, crossWidth);
        paintIcon(painter, crossOf(chips[index]).adjusted(-1, 0, -1, 0), "close"_L1, Color::Secondary, 11);
    }
}

} // namespace lorewright
