#include "ui/rules/RuleShelves.h"

#include "core/Unicode.h"
#include "services/rules/RuleEditing.h"
#include "ui/shell/Workspace.h"

#include <QCollator>

namespace lorewright {

QString RuleShelf::label() const
{
    if (category)
        return categoryLabel(*category);
    if (isPinned)
        return RuleShelves::tr("Pinned");
    return isOwn ? RuleShelves::tr("Homebrew") : RuleShelves::tr("All rules");
}

RuleShelves::RuleShelves(Workspace &workspace)
    : m_workspace(workspace)
    , m_pins(workspace.shown(RuleEditing::pins(workspace.library())))
{
    connect(workspace.session.get(), &LibrarySession::changed, this, [this](const ChangeSet &changes) {
        if ((changes.rules || changes.everything) && std::exchange(m_catalogue, {}))
            emit changed();
    });
}

const RuleCatalogue &RuleShelves::catalogue() const
{
    if (!m_catalogue)
        m_catalogue = m_workspace.shown(m_workspace.library().rules().catalogue());
    return *m_catalogue;
}

bool RuleShelves::isPinned(const RuleSummary &rule) const
{
    return m_pins.contains(rule.id);
}

bool RuleShelves::has(const RuleShelf &shelf, const RuleSummary &rule) const
{
    return RuleFilter{.category = shelf.category, .onlyOwn = shelf.isOwn}.allows(rule)
           && (!shelf.isPinned || isPinned(rule));
}

QList<RuleSummary> RuleShelves::rulesOn(const RuleShelf &shelf) const
{
    QList<RuleSummary> rules = catalogue().rules();
    rules.removeIf([&](const RuleSummary &rule) { return !has(shelf, rule); });
    if (shelf.isPinned)
        std::ranges::stable_sort(rules, {},
                                 [this](const RuleSummary &rule) { return m_pins.indexOf(rule.id); });
    else
        std::ranges::stable_sort(rules, unicode::naturalCollator(), &RuleSummary::title);
    return rules;
}

qsizetype RuleShelves::sizeOf(const RuleShelf &shelf) const
{
    return std::ranges::count_if(catalogue().rules(),
                                 [&](const RuleSummary &rule) { return has(shelf, rule); });
}

void RuleShelves::setPinned(const QStringList &ids, bool pinned)
{
    m_workspace.write(
        1, this, [ids, pinned](Library &library) { return RuleEditing(library).setPinned(ids, pinned); },
        [this] {
            m_pins = m_workspace.shown(RuleEditing::pins(m_workspace.library()));
            emit changed();
        });
}

void RuleShelves::unpinAll()
{
    const QStringList ids = m_pins;
    setPinned(ids, false);
    m_workspace.notices.showToast(
        {tr("Nothing is pinned now."), {{tr("Pin them again"), [this, ids] { setPinned(ids, true); }}}});
}

} // namespace lorewright
