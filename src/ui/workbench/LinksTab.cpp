#include "ui/workbench/LinksTab.h"

#include "ui_LinksTab.h"

namespace lorewright {

namespace {

using Node = GraphView::Node;
using Link = LinkGraph::Link;

class Drawing
{
public:
    Drawing(const LinkGraph &graph, int centre)
        : m_graph(graph)
        , m_nodes{nodeFor(centre)}
        , m_placeOf{{centre, 0}}
    {}

    /// Hangs links on the nodes of their near ends, as far as there is room, and counts the rest.
    void add(const QList<Link> &links, Node::Side side)
    {
        constexpr int mostPerStep = 40;
        const bool isLeft = side == Node::Side::Left;
        QMap<int, int> leftOut;
        int room = mostPerStep;
        for (const Link &link : links) {
            const int parent = isLeft ? 0 : m_placeOf.value(link.from, -1);
            if (parent < 0 || room == 0) {
                ++leftOut[parent];
                continue;
            }
            --room;
            if (!isLeft && !link.needsSecondaryKey)
                m_placeOf.insert(link.to, int(m_nodes.size()));
            Node &node = m_nodes.emplace_back(nodeFor(isLeft ? link.from : link.to));
            std::tie(node.parent, node.side, node.label, node.dashed) =
                std::tie(parent, side, link.key, link.needsSecondaryKey);
        }
        leftOut.remove(-1);
        for (const auto &[parent, count] : leftOut.asKeyValueRange())
            m_nodes.append({0, LinksTab::tr("and %Ln more", nullptr, count), {}, parent, side});
    }

    const QList<Node> &nodes() const { return m_nodes; }

private:
    Node nodeFor(int row) const
    {
        const Entry &entry = m_graph.book().entry(row);
        return {entry.id.value(), entry.displayName(), QLocale().toString(m_graph.tokensOf(row))};
    }

    const LinkGraph &m_graph;
    QList<Node> m_nodes;
    QHash<int, int> m_placeOf; ///< By row, on the right side.
};

QString summaryOf(const LinkGraph &graph, int row, const LinkGraph::Chain &chain, bool hasDashes)
{
    const BoundBook &book = graph.book();
    QStringList sentences;
    if (book.compiled().isOff(row))
        sentences += LinksTab::tr("It is switched off, so it has no links.");
    else if (graph.mostSteps() == 0)
        sentences +=
            LinksTab::tr("Recursion is off in the scan settings, so none of these links is followed.");
    else if (!book.isClassic() && book.entry(row).preventRecursion.value())
        sentences += LinksTab::tr("It is set to pull in no other entries.");
    else if (chain.steps.isEmpty())
        sentences += LinksTab::tr("It pulls in no other entries.");
    else
        sentences += LinksTab::tr("Step by step it pulls in %Ln entries. The whole chain has %L1 tokens.",
                                  nullptr, int(chain.steps.size()))
                         .arg(chain.tokens);
    if (const std::optional<qint64> budget = book.limits().budget; budget && chain.tokens > *budget)
        sentences += LinksTab::tr("The budget is %L1.").arg(*budget);
    if (!book.isClassic() && book.entry(row).excludeRecursion.value())
        sentences += LinksTab::tr("Other entries cannot pull it in.");
    if (hasDashes)
        sentences += LinksTab::tr("A dashed link also needs a secondary key.");
    return sentences.join(u' ');
}

} // namespace

LinksTab::LinksTab(Workspace &workspace, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::LinksTab>())
    , m_workspace(workspace)
{
    m_ui->setupUi(this);
    connect(m_ui->linkGraph, &GraphView::chosen, this,
            [this](qint64 id) { emit entryChosen(m_workspace.bench.openBook(), EntryId(id)); });
    connect(m_ui->linkSteps, &QSpinBox::valueChanged, this, &LinksTab::refresh);
    connect(&workspace.workbench, &Workbench::checked, this, &LinksTab::refresh);
    connect(&workspace.draft, &EntryDraft::changed, this, [this] {
        if (m_workspace.draft.openId() != m_shown)
            refresh();
    });
}

LinksTab::~LinksTab() = default;

void LinksTab::showEvent(QShowEvent *event)
{
    refresh();
    QWidget::showEvent(event);
}

void LinksTab::refresh()
{
    if (!isVisible())
        return;
    m_shown = m_workspace.draft.openId();
    const std::shared_ptr<const LinkGraph> &graph = m_workspace.workbench.graph();
    const std::optional<int> row = graph ? graph->book().compiled().rowOf(m_shown) : std::nullopt;
    if (!row) {
        m_ui->linkGraph->setNodes({});
        m_ui->linksSummary->setText(
            m_shown.isValid() ? tr("Reading the book…")
                              : tr("Select one entry to see what pulls it in, and what it pulls in."));
        return;
    }
    const LinkGraph::Chain chain = graph->chainFrom(*row);
    Drawing drawing(*graph, *row);
    drawing.add(graph->to(*row), Node::Side::Left);
    drawing.add(graph->from(*row), Node::Side::Right);
    for (int depth = 2; depth <= m_ui->linkSteps->value(); ++depth) {
        QList<LinkGraph::Link> links;
        for (const LinkGraph::Chain::Step &step : chain.steps) {
            if (step.depth == depth)
                links.append(step.link);
        }
        drawing.add(links, Node::Side::Right);
    }
    m_ui->linkGraph->setNodes(drawing.nodes());
    m_ui->linksSummary->setText(
        summaryOf(*graph, *row, chain, std::ranges::any_of(drawing.nodes(), &Node::dashed)));
}

} // namespace lorewright
