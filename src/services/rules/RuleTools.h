#pragma once

#include "rules/Rule.h"
#include "rules/RuleContext.h"
#include "services/Tool.h"

namespace lorewright {

class Library;
class LibrarySearch;

/// The rules as a model is given them. The texts are English, and part of the tools' interface.
class RuleTools
{
public:
    struct Answer {
        QList<Rule> rules; ///< Empty if nothing was found.
        QStringList nearNames;
        QString text;
    };

    /// Both must outlive it and its tools.
    RuleTools(const Library &library, LibrarySearch &search)
        : m_library(library)
        , m_search(search)
    {}

    Result<Answer> lookUpRules(const QString &query, const Progress &progress = {}) const;
    /// A spell, a condition or a monster.
    Result<Answer> lookUp(RuleCategory category, const QString &name) const;
    /// With the rules that bear on the turn.
    Result<QString> gameMasterPromptFor(const QString &turn, const Progress &progress = {},
                                        const ContextLimits &limits = {}) const;

    /// lookup_rules, lookup_spell, lookup_condition and lookup_monster.
    QList<Tool> tools() const;

private:
    const Library &m_library;
    LibrarySearch &m_search;
};

} // namespace lorewright
