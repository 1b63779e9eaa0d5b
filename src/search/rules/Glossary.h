#pragma once

#include "rules/Rule.h"

#include <QHash>
#include <QSet>

namespace lorewright {

/// The words of the table: resources/rules/glossary.txt.
struct Glossary {
    struct Gloss {
        QStringList typed; ///< Stems.
        QString meant;
        bool isSame = true; ///< Otherwise it only comes near.
    };

    QMultiHash<QString, Gloss> glosses;      ///< By their first stem.
    QHash<QString, QString> otherNames;      ///< From and to a titleKey().
    QHash<QString, RuleCategory> categories; ///< By stem, like the fillers.
    QSet<QString> fillers;

    static const Glossary &shipped();
};

} // namespace lorewright
