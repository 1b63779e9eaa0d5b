#include "ui/widgets/GraphView.h"

#include "core/Literals.h"
#include "ui/widgets/Painting.h"

#include <QHelpEvent>
#include <QPainterPath>
#include <QTextLayout>
#include <QToolTip>

namespace lorewright {

namespace {

using Side = GraphView::Node::Side;

constexpr int inset = 8;
constexpr double bendShare = 0.16; ///< Of an arrow; the rest is straight, and has the label.

} // namespace

GraphView::GraphView(QWidget *parent)
    : QGraphicsView(parent)
{
    setScene(new QGraphicsScene(this));
    setFrameShape(QFrame::NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setMouseTracking(true);
}

void GraphView::setNodes(const QList<Node> &nodes)
{
    if (nodes == m_nodes)
        return;
    m_nodes = nodes;
    m_current = 0;
    layOut();
}

void GraphView::setNodeShare(double share)
{
    m_nodeShare = share;
    layOut();
}

/// Gives each leaf a row of its own, and centres a node on its children. Returns the node's row.
double GraphView::place(int node, int column, double &nextRow, QSizeF pitch)
{
    QList<double> rows;
    for (int child = node + 1; child < m_nodes.size(); ++child) {
        if (m_nodes[child].parent == node)
            rows.append(place(child, column + (column < 0 ? -1 : 1), nextRow, pitch));
    }
    const double row = rows.isEmpty() ? nextRow++ : (rows.first() + rows.last()) / 2;
    m_areas[node] =
        QRectF(column * pitch.width(), row * pitch.height(), m_nodeShare * pitch.width(), pitch.height() - 6);
    return row;
}

void GraphView::layOut()
{
    // The centre and its neighbours fill the view.
    const auto hasSide = [this](Side side) {
        return std::ranges::any_of(m_nodes.mid(1), [side](const Node &node) { return node.side == side; });
    };
    const int sides = int(hasSide(Side::Left)) + int(hasSide(Side::Right));
    const double digit = fontMetrics().horizontalAdvance(u'0');
    const double across = std::clamp((width() - 40) / (sides + m_nodeShare), 24 * digit, 52 * digit);
    const bool wraps = std::ranges::any_of(m_nodes, [&](const Node &node) {
        return fontMetrics().horizontalAdvance(node.title + node.note) + 3 * inset > m_nodeShare * across;
    });
    const QSizeF pitch(across, wraps ? 2 * fontMetrics().height() + 12 : fontMetrics().height() + 17);
    m_areas = QList<QRectF>(m_nodes.size(), QRectF(0, 0, m_nodeShare * pitch.width(), pitch.height() - 6));
    QRectF all = m_areas.value(0);
    for (const Side side : {Side::Left, Side::Right}) {
        double rows = 0;
        for (int node = 1; node < m_nodes.size(); ++node) {
            if (m_nodes[node].parent == 0 && m_nodes[node].side == side)
                place(node, side == Side::Left ? -1 : 1, rows, pitch);
        }
        for (int node = 1; node < m_nodes.size(); ++node) {
            if (m_nodes[node].side == side) {
                m_areas[node].translate(0, -(rows - 1) / 2 * pitch.height());
                all |= m_areas[node];
            }
        }
    }
    setSceneRect(all.adjusted(-8, -8, 8, 8));
    centerOn(m_areas.value(0).center());
    viewport()->update();
}

void GraphView::paintArrow(QPainter &painter, int node) const
{
    const QRectF &inner = m_areas[m_nodes[node].parent];
    const QRectF &outer = m_areas[node];
    const bool isLeft = m_nodes[node].side == Side::Left;
    const QPointF start(isLeft ? inner.left() : inner.right(), inner.center().y());
    const QPointF end(isLeft ? outer.right() : outer.left(), outer.center().y());
    const double bend = bendShare * (end.x() - start.x());
    QPainterPath path(start);
    path.cubicTo(start + QPointF(bend, 0), QPointF(start.x() + bend / 4, end.y()),
                 QPointF(start.x() + bend, end.y()));
    path.lineTo(end);
    const QColor ink = color(node == m_current ? Color::AccentText : Color::Faint);
    painter.strokePath(path, QPen(ink, 1.2, m_nodes[node].dashed ? Qt::DashLine : Qt::SolidLine));

    const QPointF tip = isLeft ? start : end;
    QPainterPath head;
    head.addPolygon(QPolygonF({tip, tip + QPointF(-6, -3.5), tip + QPointF(-6, 3.5)}));
    painter.fillPath(head, ink);

    if (const Chip chip = {m_nodes[node].label}; !chip.text.isEmpty()) {
        const QSize size = chip.size(font());
        QRect area(0, 0, std::min(size.width(), int(std::abs(end.x() - start.x() - bend)) - 10),
                   size.height());
        area.moveCenter(QPointF((start.x() + bend + end.x()) / 2 - (isLeft ? 0 : 3), end.y()).toPoint());
        chip.paint(painter, area, font());
    }
}

void GraphView::paintNode(QPainter &painter, int node) const
{
    const Node &shown = m_nodes[node];
    if (shown.id != 0) {
        const bool focused = node == m_current && hasFocus();
        const Color outline = node == 0 ? (focused ? Color::Text : Color::AccentText)
                                        : (focused ? Color::AccentText : Color::Outline);
        paintRounded(painter, m_areas[node], 6, color(node == 0 ? Color::AccentSoft : Color::Base),
                     color(outline));
    }
    const QRect inner = m_areas[node].toRect().adjusted(inset, 0, -inset, 0);
    painter.setFont(font());
    paintText(painter, inner, shown.note, Color::Secondary, Qt::AlignRight);
    const int taken = shown.note.isEmpty() ? 0 : fontMetrics().horizontalAdvance(shown.note) + 6;
    const QRect room = inner.adjusted(0, 0, -taken, 0);
    const Color ink = shown.id == 0 ? Color::Secondary : Color::Text;
    QTextLayout lines(shown.title, font());
    lines.beginLayout();
    QTextLine first = lines.createLine();
    first.setLineWidth(room.width());
    lines.endLayout();
    const int line = fontMetrics().height();
    if (first.textLength() == shown.title.size() || room.height() < 2 * line) {
        paintText(painter, room, shown.title, ink);
        return;
    }
    const QRect upper(room.x(), room.center().y() + 1 - line, room.width(), line);
    paintText(painter, upper, shown.title.first(first.textLength()).trimmed(), ink);
    paintText(painter, upper.translated(0, line), shown.title.sliced(first.textLength()), ink);
}

void GraphView::drawForeground(QPainter *painter, const QRectF &)
{
    for (int node = 1; node < m_nodes.size(); ++node)
        paintArrow(*painter, node);
    for (int node = 0; node < m_nodes.size(); ++node)
        paintNode(*painter, node);
}

int GraphView::nodeAt(const QPoint &position) const
{
    const auto found = std::ranges::find_if(
        m_areas, [point = mapToScene(position)](const QRectF &area) { return area.contains(point); });
    return found == m_areas.end() ? -1 : int(found - m_areas.begin());
}

bool GraphView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QGraphicsView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Node node = m_nodes.value(nodeAt(help->pos()));
    const QString usual =
        node.label.isEmpty() ? node.title : tr("%1\nThrough “%2”").arg(node.title, node.label);
    QToolTip::showText(help->globalPos(), plainToolTip(node.toolTip.isEmpty() ? usual : node.toolTip), this);
    return true;
}

void GraphView::mouseMoveEvent(QMouseEvent *event)
{
    viewport()->setCursor(m_nodes.value(nodeAt(event->pos())).id != 0 ? Qt::PointingHandCursor
                                                                      : Qt::ArrowCursor);
}

void GraphView::mouseReleaseEvent(QMouseEvent *event)
{
    if (const qint64 id = m_nodes.value(nodeAt(event->pos())).id;
        id != 0 && event->button() == Qt::LeftButton)
        emit chosen(id);
}

void GraphView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_nodes.value(m_current).id != 0) {
        emit chosen(m_nodes[m_current].id);
        return;
    }
    const QPointF way(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                      int(key == Qt::Key_Down) - int(key == Qt::Key_Up));
    if (way.isNull() || m_nodes.isEmpty()) {
        QGraphicsView::keyPressEvent(event);
        return;
    }
    const QPointF from = m_areas[m_current].center();
    double least = std::numeric_limits<double>::max();
    for (int node = 0; node < m_nodes.size(); ++node) {
        const QPointF offset = m_areas[node].center() - from;
        const bool liesThatWay =
            QPointF::dotProduct(offset, way) > 1 && (way.x() != 0 || std::abs(offset.x()) < 1);
        if (liesThatWay && offset.manhattanLength() < least)
            std::tie(least, m_current) = std::pair(offset.manhattanLength(), node);
    }
    setAccessibleDescription(m_nodes[m_current].title + u", "_s + m_nodes[m_current].label);
    ensureVisible(m_areas[m_current], 8, 8);
    viewport()->update();
}

void GraphView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    layOut();
}

} // namespace lorewright
