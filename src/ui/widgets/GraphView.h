#pragma once

#include <QGraphicsView>

namespace lorewright {

/// Draws what lies around one thing: what leads to it on the left, and what it leads to on the right, with a
/// label on each arrow. Each side is a tree, so that no arrows cross.
class GraphView : public QGraphicsView
{
    Q_OBJECT

public:
    struct Node {
        enum class Side { Left, Right };

        qint64 id = 0; ///< Zero for one that cannot be chosen.
        QString title;
        QString note;
        int parent = 0; ///< The index of the earlier node that it hangs on. The first node is the centre.
        Side side = Side::Right;
        QString label = {}; ///< Of the arrow between the two.
        bool dashed = false;
        QString toolTip = {}; ///< By default the title and the label.

        bool operator==(const Node &) const = default;
    };

    explicit GraphView(QWidget *parent = nullptr);

    const QList<Node> &nodes() const { return m_nodes; }
    void setNodes(const QList<Node> &nodes);
    /// How much of the distance between two columns a node takes. The rest is for the arrows and their
    /// labels.
    void setNodeShare(double share);
    /// In the viewport's coordinates.
    QRect areaOf(int node) const { return mapFromScene(m_areas[node]).boundingRect(); }

signals:
    void chosen(qint64 id);

protected:
    void drawForeground(QPainter *painter, const QRectF &exposed) override;
    bool viewportEvent(QEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void layOut();
    double place(int node, int column, double &nextRow, QSizeF pitch);
    int nodeAt(const QPoint &position) const;
    void paintArrow(QPainter &painter, int node) const;
    void paintNode(QPainter &painter, int node) const;

    QList<Node> m_nodes;
    QList<QRectF> m_areas;
    int m_current = 0;
    double m_nodeShare = 0.58;
};

} // namespace lorewright
