#pragma once

#include "services/rules/RuleImporter.h"
#include "storage/Library.h"
#include "storage/RuleStore.h"

namespace lorewright {

/// What a user does with rules. Each change to their own is one undo step.
class RuleEditing
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::RuleEditing)

public:
    struct Installed {
        QList<RuleSource> sources;
        qsizetype rules = 0;
        QString message;
        QStringList notes;
    };

    explicit RuleEditing(Library &library)
        : m_library(library)
    {}

    /// An edition replaces itself. A pack adds to the one of its name, and replaces its namesakes there.
    Result<Installed> install(const RuleImporter &importer, const Progress &progress = {});
    /// Brings the quick reference back.
    Result<> uninstallSrd();
    static QString describe(const RuleSource &source, qsizetype rules, bool isOn);

    /// A new one if `row` is none. Its pack must have no other of that category and title.
    Result<RuleId> save(RuleId row, Rule rule, Change::Version expected = {});
    Result<> remove(const QList<RuleId> &rows);
    /// Returns how many rules it has.
    static Result<qsizetype> exportPack(const Library &library, const RuleSource &pack, const QString &path);

    /// By Rule::id, so that a pin outlasts an install and follows an override. Pins are no part of the
    /// history.
    static Result<QStringList> pins(const Library &library);
    Result<> setPinned(const QStringList &ids, bool pinned);

private:
    /// Returns the titles of those that it changed.
    Result<QStringList> merge(Change &change, const RuleSet &pack);
    QString describe(const QList<RuleId> &rows) const;

    Library &m_library;
};

Result<QList<Rule>> readRules(const Library &library, const QList<RuleId> &rows);

} // namespace lorewright
