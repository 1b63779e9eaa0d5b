#pragma once

#include "analysis/lint/Lint.h"

#include <QAbstractItemModel>

namespace lorewright {

/// A book's findings as a tree. Repeats of a check fold into one row, and the notes and the muted into one
/// each.
class ProblemModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    struct Node {
        enum class Kind { Root, Notes, Muted, Check, Finding };

        Kind kind = Kind::Root;
        int parent = 0;
        int row = 0;
        QList<int> findings; ///< All that are at or below it.
        QList<int> children;
    };

    using QAbstractItemModel::QAbstractItemModel;
    ~ProblemModel() override;

    const QList<Finding> &findings() const { return m_findings; }
    /// It resets only if the rows differ.
    void setFindings(const QList<Finding> &findings);
    const Node &nodeAt(const QModelIndex &index) const
    {
        return m_nodes[index.isValid() ? qsizetype(index.internalId()) : 0];
    }
    /// Tells the row from others, and stays the same from one check of the book to the next.
    QString keyOf(const QModelIndex &index) const;
    QModelIndexList allIndexes() const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return 1; }
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    int add(Node::Kind kind, int parent, const QList<int> &findings);
    void addByCheck(int parent, const QList<int> &findings);
    QString textOf(const Node &node) const;

    QList<Finding> m_findings;
    QList<Node> m_nodes = {Node()};
};

} // namespace lorewright
