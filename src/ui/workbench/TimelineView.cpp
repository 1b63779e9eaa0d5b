#include "ui/workbench/TimelineView.h"

#include "core/Literals.h"
#include "ui/widgets/Painting.h"

#include <QEvent>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lorewright {

namespace {

using State = Replay::State;

constexpr int narrowestColumn = 18;

void paintState(QPainter &painter, const QRect &cell, State state)
{
    QRectF square(0, 0, 11, 11);
    square.moveCenter(QRectF(cell).center());
    switch (state) {
    case State::Fired:
        paintRounded(painter, square, 3, color(Color::Success));
        break;
    case State::Sticky:
        paintRounded(painter, square.adjusted(-3, 3, 3, -3), 1, color(Color::Success));
        break;
    case State::Cooling:
        paintRounded(painter, square.adjusted(1, 1, -1, -1), 5, Qt::transparent, color(Color::Pinned));
        break;
    case State::Cut:
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(color(Color::Warning), 1.6));
        square.adjust(2, 2, -2, -2);
        painter.drawLines(QList<QLineF>{{square.topLeft(), square.bottomRight()},
                                        {square.topRight(), square.bottomLeft()}});
        painter.restore();
        break;
    case State::Refused:
        paintRounded(painter, square.adjusted(2.5, 2.5, -2.5, -2.5), 3, color(Color::Secondary));
        break;
    }
}

} // namespace

class TimelineView::Model final : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    const Replay &replay() const { return *m_replay; }
    qint64 scale() const { return m_scale; }

    void setReplay(std::shared_ptr<const Replay> replay)
    {
        beginResetModel();
        m_replay = std::move(replay);
        m_scale = 1;
        for (const Replay::Turn &turn : m_replay->turns)
            m_scale = std::max(m_scale, turn.tokens);
        endResetModel();
    }

    const Replay::Mark *markAt(const QModelIndex &index) const
    {
        const auto &marks = m_replay->tracks[index.row()].marks;
        const auto found = marks.constFind(index.column());
        return found == marks.cend() ? nullptr : &*found;
    }

    QString describeTurn(int column) const
    {
        const Replay::Turn &turn = m_replay->turns[column];
        return TimelineView::tr("Turn %L1, after “%2”, has %Ln token(s) of lore.", nullptr, int(turn.tokens))
            .arg(column + 1)
            .arg(turn.newest);
    }

    QString describe(const QModelIndex &index) const
    {
        const Replay::Mark *mark = markAt(index);
        return TimelineView::tr("%1 %2: %3.")
            .arg(describeTurn(index.column()), m_replay->tracks[index.row()].entry.name,
                 mark ? mark->explanation() : TimelineView::tr("Nothing called for it"));
    }

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_replay->tracks.size());
    }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_replay->turns.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid())
            return {};
        if (role == Qt::DisplayRole)
            return markAt(index) ? stateLabel(markAt(index)->state) : QString();
        return role == Qt::ToolTipRole ? plainToolTip(describe(index)) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Horizontal)
            return role == Qt::ToolTipRole ? describeTurn(section)
                                           : QAbstractTableModel::headerData(section, orientation, role);
        const Replay::Track &track = m_replay->tracks[section];
        if (role == Qt::ToolTipRole)
            return plainToolTip(
                TimelineView::tr("%1\nThe model gets it in %Ln turn(s).", nullptr, track.timesGiven)
                    .arg(track.entry.name));
        // Under a style sheet the header cuts names off. Books often give many the same start, so the middle
        // goes.
        const QHeaderView *names = static_cast<const TimelineView *>(QObject::parent())->verticalHeader();
        return role == Qt::DisplayRole
                   ? names->fontMetrics().elidedText(track.entry.name, Qt::ElideMiddle, names->width() - 16)
                   : QVariant();
    }

private:
    std::shared_ptr<const Replay> m_replay = std::make_shared<Replay>();
    qint64 m_scale = 1;
};

class TimelineView::Delegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        if (index.row() % 2 == 0)
            painter->fillRect(option.rect, color(Color::Hover));
        if (option.state.testFlag(QStyle::State_Selected))
            paintRounded(*painter, option.rect, 3, color(Color::Selection), color(Color::AccentText));
        if (const Replay::Mark *mark = static_cast<const Model *>(index.model())->markAt(index))
            paintState(*painter, option.rect, mark->state);
    }
};

class TimelineView::TokenHeader final : public QHeaderView
{
public:
    explicit TokenHeader(QWidget *parent)
        : QHeaderView(Qt::Horizontal, parent)
    {}

    QSize sizeHint() const override { return {0, 3 * fontMetrics().height() + 4}; }

protected:
    void paintSection(QPainter *painter, const QRect &area, int section) const override
    {
        const auto *turns = static_cast<const Model *>(model());
        const QRect room = area.adjusted(3, 3, -3, -fontMetrics().height());
        const double height =
            room.height() * double(turns->replay().turns[section].tokens) / double(turns->scale());
        paintRounded(*painter, QRectF(room.x(), room.bottom() + 1 - height, room.width(), height), 2,
                     color(Color::AccentMuted));
        // The numbers are wider than a column, so each is drawn by its neighbours too.
        const int labelled = area.width() > narrowestColumn + 8 ? 1 : 5;
        const int nearest = std::max(1, (section + 1 + labelled / 2) / labelled * labelled);
        painter->setClipRect(area);
        painter->setFont(scaled(font(), 0.8));
        painter->setPen(color(Color::Secondary));
        const QRect label(area.x() + (nearest - section - 2) * area.width(), room.bottom(), 3 * area.width(),
                          fontMetrics().height());
        if (nearest <= count())
            painter->drawText(label, Qt::AlignCenter, QString::number(nearest));
    }
};

TimelineView::TimelineView(QWidget *parent)
    : QTableView(parent)
    , m_model(new Model(this))
    , m_legend(new QWidget(this))
{
    setHorizontalHeader(new TokenHeader(this));
    setModel(m_model);
    setItemDelegate(new Delegate(this));
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()}) {
        header->setMinimumSectionSize(1);
        header->setSectionResizeMode(QHeaderView::Fixed);
    }
    horizontalHeader()->setDefaultSectionSize(narrowestColumn);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    verticalHeader()->setFixedWidth(25 * fontMetrics().horizontalAdvance(u'0'));
    verticalHeader()->setHighlightSections(false);
    m_legend->setGeometry(1, 1, verticalHeader()->width(), horizontalHeader()->sizeHint().height());
    m_legend->installEventFilter(this);

    const auto choose = [this](int row) { emit entryChosen(m_model->replay().tracks[row].entry); };
    connect(verticalHeader(), &QHeaderView::sectionClicked, this, choose);
    for (const auto signal : {&QTableView::clicked, &QTableView::activated})
        connect(this, signal, this, [choose](const QModelIndex &index) { choose(index.row()); });
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &TimelineView::currentCellChanged);
}

void TimelineView::setReplay(std::shared_ptr<const Replay> replay)
{
    const QModelIndex before = currentIndex();
    const EntryId entry = before.isValid() ? m_model->replay().tracks[before.row()].entry.id : EntryId();
    m_model->setReplay(std::move(replay));
    const QList<Replay::Track> &tracks = m_model->replay().tracks;
    const auto same =
        std::ranges::find(tracks, entry, [](const Replay::Track &track) { return track.entry.id; });
    setCurrentIndex(m_model->index(int(same - tracks.begin()), before.column()));
    const int shared = (width() - verticalHeader()->width() - 16) / std::max(1, m_model->columnCount());
    horizontalHeader()->setDefaultSectionSize(std::clamp(shared, narrowestColumn, 3 * narrowestColumn));
    m_legend->update();
}

QString TimelineView::describeCurrent() const
{
    return currentIndex().isValid() ? m_model->describe(currentIndex()) : QString();
}

bool TimelineView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_legend || event->type() != QEvent::Paint)
        return QTableView::eventFilter(watched, event);
    QPainter painter(m_legend);
    painter.fillRect(m_legend->rect(), color(Color::Panel));
    painter.setFont(scaled(font(), 0.82));
    const QSize cell(m_legend->width() / 3, m_legend->height() / 3);
    paintText(painter, {QPoint(2, 0), QSize(m_legend->width() - 6, cell.height())},
              tr("Tokens, up to %L1").arg(m_model->scale()), Color::Secondary, Qt::AlignRight);
    using enum Replay::State;
    for (const Replay::State state : {Fired, Sticky, Cooling, Cut, Refused}) {
        const QRect area(QPoint(int(state) % 3 * cell.width(), (1 + int(state) / 3) * cell.height()), cell);
        paintState(painter, {area.topLeft(), QSize(18, area.height())}, state);
        paintText(painter, area.adjusted(19, 0, 8, 0), stateLabel(state), Color::Secondary);
    }
    return true;
}

} // namespace lorewright
