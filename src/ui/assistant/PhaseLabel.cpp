#include "ui/assistant/PhaseLabel.h"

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
    const QHash<QString, QString> labels = {{u"goal"_s, Text::tr("setting the goal")},
                                            {u"discovery"_s, Text::tr("looking for context")},
                                            {u"refinement"_s, Text::tr("narrowing the context")},
                                            {u"decision"_s, Text::tr("deciding")},
                                            {u"review"_s, Text::tr("reviewing the decision")},
                                            {u"draft"_s, Text::tr("drafting")},
                                            {u"operations"_s, Text::tr("placing the draft")},
                                            {u"follow-up"_s, Text::tr("looking for knock-on changes")}};
    return labels.value(phase, phase);
}

} // namespace lorewright
