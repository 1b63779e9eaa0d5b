#include "ui/assistant/PhaseLabel.h"

#include "agent/ToolLabel.h"
#include "core/Literals.h"

#include <QCoreApplication>
#include <QHash>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::PhaseLabel)
};

} // namespace

QString phaseLabel(const QString &phase)
{
    const QHash<QString, QString> labels = {
        {u"goal"_s, Text::tr("setting the goal")},
        {u"discovery"_s, Text::tr("looking for context")},
        {u"refinement"_s, Text::tr("narrowing the context")},
        {u"decision"_s, Text::tr("deciding")},
        {u"review"_s, Text::tr("reviewing the decision")},
        {u"draft"_s, Text::tr("drafting")},
        {u"operations"_s, Text::tr("placing the draft")},
        {u"follow-up"_s, Text::tr("looking for knock-on changes")},
        {u"aspect"_s, Text::tr("describing an aspect")},
        {u"relation-ends"_s, Text::tr("choosing what to relate")},
        {u"relation"_s, Text::tr("describing a relation")},
        {u"next-from-backlog"_s, Text::tr("choosing from the backlog")},
        {u"next-from-resource"_s, Text::tr("looking for a gap in the bible")},
        {u"entries"_s, Text::tr("drafting entries")},
        {u"keys"_s, Text::tr("suggesting keys")},
        {u"folders"_s, Text::tr("sorting into folders")},
        {u"shorten"_s, Text::tr("shortening")}};
    return labels.value(phase, toolLabel(phase));
}

} // namespace lorewright
