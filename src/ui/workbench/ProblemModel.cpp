#include "ui/workbench/ProblemModel.h"

#include "core/Literals.h"
#include "services/Discarding.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Painting.h"

#include <QLocale>

namespace lorewright {

using Kind = ProblemModel::Node::Kind;

ProblemModel::~ProblemModel()
{
    discardInBackground(std::pair(std::move(m_findings), std::move(m_nodes)));
}

void ProblemModel::setFindings(const QList<Finding> &findings)
{
    const auto looksTheSame = [](const Finding &a, const Finding &b) {
        const auto owner = [](const Finding &finding) {
            return finding.entry ? std::pair(finding.entry->id, finding.entry->name)
                                 : std::pair<EntryId, QString>();
        };
        return a.check == b.check && a.muted == b.muted && a.message == b.message && owner(a) == owner(b);
    };
    if (std::ranges::equal(findings, std::as_const(m_findings), looksTheSame)) {
        discardInBackground(std::exchange(m_findings, findings));
        return;
    }
    beginResetModel();
    discardInBackground(std::pair(std::exchange(m_findings, findings), std::exchange(m_nodes, {Node()})));
    QList<int> urgent;
    QList<int> notes;
    QList<int> muted;
    for (int at = 0; at < findings.size(); ++at) {
        if (findings[at].muted)
            muted.append(at);
        else
            (findings[at].level() == Level::Note ? notes : urgent).append(at);
    }
    addByCheck(0, urgent);
    if (!notes.isEmpty())
        addByCheck(add(Kind::Notes, 0, notes), notes);
    if (!muted.isEmpty())
        addByCheck(add(Kind::Muted, 0, muted), muted);
    endResetModel();
}

int ProblemModel::add(Kind kind, int parent, const QList<int> &findings)
{
    const auto number = int(m_nodes.size());
    m_nodes.append({kind, parent, int(m_nodes[parent].children.size()), findings});
    m_nodes[parent].children.append(number);
    return number;
}

void ProblemModel::addByCheck(int parent, const QList<int> &findings)
{
    const auto checkOf = [this](int at) { return m_findings.at(at).check; };
    for (auto first = findings.begin(); first != findings.end();) {
        const auto last = std::ranges::upper_bound(findings, checkOf(*first), {}, checkOf);
        const int holder = last - first > 1 ? add(Kind::Check, parent, {first, last}) : parent;
        for (; first != last; ++first)
            add(Kind::Finding, holder, {*first});
    }
}

QString ProblemModel::keyOf(const QModelIndex &index) const
{
    const Node &node = nodeAt(index);
    if (node.kind != Kind::Check && node.kind != Kind::Finding)
        return QString::number(int(node.kind));
    const Finding &first = m_findings[node.findings.first()];
    const QString group = checkId(first.check) + QString::number(int(first.muted));
    return node.kind == Kind::Check
               ? group
               : group + QString::number(first.entry ? first.entry->id.value() : 0) + first.message;
}

QModelIndexList ProblemModel::allIndexes() const
{
    QModelIndexList indexes;
    for (qsizetype number = 1; number < m_nodes.size(); ++number)
        indexes.append(createIndex(m_nodes[number].row, 0, quintptr(number)));
    return indexes;
}

QModelIndex ProblemModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(nodeAt(parent).children[row]))
                                         : QModelIndex();
}

QModelIndex ProblemModel::parent(const QModelIndex &child) const
{
    const int number = nodeAt(child).parent;
    return number == 0 ? QModelIndex() : createIndex(m_nodes[number].row, 0, quintptr(number));
}

int ProblemModel::rowCount(const QModelIndex &parent) const
{
    return int(nodeAt(parent).children.size());
}

Qt::ItemFlags ProblemModel::flags(const QModelIndex &index) const
{
    // Or unfolding all would make the view keep track of every finding.
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemNeverHasChildren,
                                                    nodeAt(index).kind == Kind::Finding);
}

QString ProblemModel::textOf(const Node &node) const
{
    if (node.kind == Kind::Notes || node.kind == Kind::Muted)
        return node.kind == Kind::Notes ? tr("Notes") : tr("Muted");
    const Finding &first = m_findings[node.findings.first()];
    if (node.kind == Kind::Check || !first.entry)
        return checkTitle(first.check);
    return tr("%1: %2").arg(first.entry->name, m_nodes[node.parent].kind == Kind::Check
                                                   ? first.message
                                                   : checkTitle(first.check));
}

QVariant ProblemModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Node &node = nodeAt(index);
    const Finding &first = m_findings[node.findings.first()];
    switch (role) {
    case Qt::DisplayRole:
        return textOf(node);
    case Qt::ToolTipRole:
        return plainToolTip(textOf(node));
    case FlatDelegate::NoteRole:
        return node.kind == Kind::Finding ? QString() : QLocale().toString(node.findings.size());
    case FlatDelegate::InkRole:
        return int(first.muted ? Color::Secondary : Color::Text);
    case Qt::DecorationRole:
        if (m_nodes[node.parent].kind == Kind::Check)
            return {};
        if (first.muted || first.level() == Level::Note)
            return themedIcon(first.muted ? "blocked"_L1 : "note"_L1, Color::Secondary);
        return first.level() == Level::Error ? themedIcon("error"_L1, Color::Danger)
                                             : themedIcon("warning"_L1, Color::Warning);
    default:
        return {};
    }
}

} // namespace lorewright
