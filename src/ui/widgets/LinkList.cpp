#include "ui/widgets/LinkList.h"

#include "core/Literals.h"
#include "ui/widgets/LinkButtons.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/TabOrder.h"

#include <QBoxLayout>
#include <QLabel>

namespace lorewright {

namespace {

constexpr qsizetype itemsAtOnce = 25;

QLabel *wrappingLabel(QWidget *parent)
{
    auto *label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setProperty("look", u"caption"_s);
    // A long word must not widen the list.
    QSizePolicy policy = label->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    label->setSizePolicy(policy);
    return label;
}

} // namespace

class LinkList::Row final : public QWidget
{
public:
    explicit Row(QWidget *parent)
        : QWidget(parent)
        , m_note(new QLabel(this))
        , m_text(wrappingLabel(this))
    {
        m_note->setTextFormat(Qt::PlainText);
        m_note->setProperty("look", u"caption"_s);
        m_text->setContentsMargins(4, 0, 0, 0);
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        auto *top = new QHBoxLayout;
        layout->addLayout(top);
        top->addLayout(m_title, 1);
        top->addWidget(m_note);
        top->addLayout(m_beside);
        top->setSpacing(4);
        layout->addWidget(m_text);
        layout->addLayout(m_below);
        m_below->setAlignment(Qt::AlignLeft);
    }

    void show(const Item &item)
    {
        constexpr int widestNote = 130;
        setLinkButtons(m_title, {item.title});
        m_note->setText(m_note->fontMetrics().elidedText(item.note, Qt::ElideRight, widestNote));
        const bool fitsBeside = item.choices.size() == 1;
        setLinkButtons(m_beside, fitsBeside ? item.choices : QList<Notice::Choice>());
        setLinkButtons(m_below, fitsBeside ? QList<Notice::Choice>() : item.choices);
        m_text->setText(item.text);
        m_text->setVisible(!item.text.isEmpty());
        if (const QString look = item.warns ? u"warning"_s : u"body"_s; m_text->property("look") != look) {
            setLook(*m_text, look);
        }
    }

private:
    QHBoxLayout *m_title = new QHBoxLayout;
    QHBoxLayout *m_beside = new QHBoxLayout;
    QHBoxLayout *m_below = new QHBoxLayout;
    QLabel *m_note;
    QLabel *m_text;
};

LinkList::LinkList(QWidget *parent)
    : QWidget(parent)
    , m_layout(new QVBoxLayout(this))
    , m_footer(wrappingLabel(this))
    , m_more(new QVBoxLayout)
{
    m_layout->setContentsMargins(0, 0, 0, 12);
    m_layout->setSpacing(8);
    m_layout->addLayout(m_more);
    m_layout->addWidget(m_footer);
}

void LinkList::setItems(const QList<Item> &items, const QString &footer)
{
    if (items.size() != m_items.size())
        m_shown = itemsAtOnce;
    m_items = items;
    m_footer->setText(footer);
    m_footer->setVisible(!footer.isEmpty());
    showItems();
}

void LinkList::showItems()
{
    // The rows are reused, so that a button which has the focus keeps it.
    const qsizetype count = std::min(m_shown, m_items.size());
    while (m_rows.size() < count) {
        m_rows.append(new Row(this));
        m_layout->insertWidget(int(m_rows.size()) - 1, m_rows.last());
    }
    for (qsizetype index = 0; index < m_rows.size(); ++index) {
        if (index < count)
            m_rows[index]->show(m_items[index]);
        m_rows[index]->setVisible(index < count);
    }
    const auto showMore = [this] {
        m_shown *= 3;
        showItems();
    };
    const auto hidden = int(m_items.size() - count);
    setLinkButtons(m_more, hidden > 0 ? QList<Notice::Choice>{{tr("Show more (%L1)").arg(hidden), showMore}}
                                      : QList<Notice::Choice>());
    chainTabsAfter(this, this);
}

} // namespace lorewright
