#pragma once

#include "rules/RuleCatalogue.h"

#include <QObject>

namespace lorewright {

class Workspace;

/// A part of the rules to browse.
struct RuleShelf {
    std::optional<RuleCategory> category = {};
    bool isPinned = false;
    bool isOwn = false;

    QString label() const;

    bool operator==(const RuleShelf &) const = default;
};

/// The rules that count and the pins, for all parts of the page. It reads them when it is first asked.
class RuleShelves : public QObject
{
    Q_OBJECT

public:
    explicit RuleShelves(Workspace &workspace);

    const RuleCatalogue &catalogue() const;
    bool isPinned(const RuleSummary &rule) const;
    bool has(const RuleShelf &shelf, const RuleSummary &rule) const;
    /// Pinned ones in the order in which they were pinned, and others by title.
    QList<RuleSummary> rulesOn(const RuleShelf &shelf) const;
    qsizetype sizeOf(const RuleShelf &shelf) const;

    void setPinned(const QStringList &ids, bool pinned);
    void unpinAll();

signals:
    void changed();

private:
    Workspace &m_workspace;
    mutable std::optional<RuleCatalogue> m_catalogue;
    QStringList m_pins;
};

} // namespace lorewright
