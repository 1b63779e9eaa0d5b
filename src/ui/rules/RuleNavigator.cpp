#include "ui/rules/RuleNavigator.h"

#include "ui_RuleNavigator.h"

#include "ui/shell/Workspace.h"
#include "ui/widgets/ActionButtons.h"
#include "ui/widgets/FlatDelegate.h"
#include "ui/widgets/Icons.h"

namespace lorewright {

RuleNavigator::RuleNavigator(Workspace &workspace, const RuleShelves &shelves, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::RuleNavigator>())
    , m_shelves(shelves)
{
    m_ui->setupUi(this);
    for (const RuleCategory category : allRuleCategories)
        m_rows.append(RuleShelf{category});
    m_rows.append(RuleShelf{.isOwn = true});
    m_ui->ruleShelves->setUp({{}}, [this](int row, int, int role) { return shelfCell(row, role); });
    m_ui->ruleShelves->setItemDelegate(new FlatDelegate(12, Color::AccentSoft, this));
    m_ui->ruleShelves->setRowCount(int(m_rows.size()));
    m_ui->ruleShelves->setCurrentRow(0);
    m_ui->ruleSources->setUp({{}}, [this](int row, int, int role) { return sourceCell(row, role); });
    bindButton(m_ui->addRuleButton, workspace.actions.action("rules.new"));
    bindButton(m_ui->installSrdButton, workspace.actions.action("rules.install"));

    connect(m_ui->ruleShelves, &RowsView::currentRowChanged, this, &RuleNavigator::shelfChanged);
    m_ui->ruleSources->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_ui->ruleSources, &QWidget::customContextMenuRequested, this, [this](const QPoint &place) {
        if (const int row = m_ui->ruleSources->currentRow(); row >= 0)
            emit sourceMenuWanted(m_sources[row].source, m_ui->ruleSources->viewport()->mapToGlobal(place));
    });
    connect(m_ui->ruleSources, &RowsView::ticked, this, [this, &workspace](int row, int, bool on) {
        m_sources[row].isOn = on;
        workspace.write(
            1, this,
            [source = m_sources[row].source, on](Library &library) {
                return library.switchRuleSource(source, on);
            },
            [] {});
    });
}

RuleNavigator::~RuleNavigator() = default;

RuleShelf RuleNavigator::shelf() const
{
    return m_rows.value(m_ui->ruleShelves->currentRow());
}

void RuleNavigator::open(const RuleShelf &shelf)
{
    m_ui->ruleShelves->setCurrentRow(int(m_rows.indexOf(shelf)));
}

void RuleNavigator::refresh()
{
    m_sizes.clear();
    for (const RuleShelf &each : std::as_const(m_rows))
        m_sizes.append(m_shelves.sizeOf(each));
    m_ui->ruleShelves->refresh();
    const RuleCatalogue &catalogue = m_shelves.catalogue();
    if (std::exchange(m_sources, catalogue.sources()).size() != m_sources.size())
        m_ui->ruleSources->setRowCount(int(m_sources.size()));
    m_ui->ruleSources->refresh();
    m_ui->installSrdButton->setVisible(!catalogue.has(RuleSource::Kind::Srd2014));
}

QVariant RuleNavigator::shelfCell(int row, int role) const
{
    const RuleShelf &shelf = m_rows[row];
    switch (role) {
    case Qt::DisplayRole:
        return shelf.label();
    case Qt::DecorationRole:
        if (shelf.category)
            return themedIcon("folder"_L1, Color::Secondary);
        return themedIcon(shelf.isPinned ? "pin"_L1 : (shelf.isOwn ? "character"_L1 : "rules"_L1),
                          Color::Secondary);
    case FlatDelegate::NoteRole:
        return m_sizes.value(row) == 0 ? QString() : QLocale().toString(m_sizes[row]);
    default:
        return {};
    }
}

QVariant RuleNavigator::sourceCell(int row, int role) const
{
    const RuleCatalogue::Source source = m_sources.value(row);
    switch (role) {
    case Qt::DisplayRole:
        return source.source.label();
    case Qt::CheckStateRole:
        return checkState(source.isOn);
    case FlatDelegate::NoteRole:
        return QLocale().toString(source.size);
    default:
        return {};
    }
}

} // namespace lorewright
