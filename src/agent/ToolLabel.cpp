#include "agent/ToolLabel.h"

#include "core/Literals.h"

#include <QCoreApplication>
#include <QHash>

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::ToolLabel)
};

} // namespace

QString toolLabel(const QString &tool)
{
    const QHash<QString, QString> labels = {{u"resource_fetch"_s, Text::tr("reading the bible")},
                                            {u"resource_search"_s, Text::tr("searching the bible")},
                                            {u"aspect_create"_s, Text::tr("proposing an aspect")},
                                            {u"resource_write"_s, Text::tr("writing in the bible")},
                                            {u"resource_relation_write"_s, Text::tr("relating resources")},
                                            {u"book_list"_s, Text::tr("listing the books")},
                                            {u"entry_search"_s, Text::tr("searching the books")},
                                            {u"entry_read"_s, Text::tr("reading a book")},
                                            {u"entry_write"_s, Text::tr("writing an entry")},
                                            {u"scan_text"_s, Text::tr("scanning a text")},
                                            {u"lint_book"_s, Text::tr("checking a book")},
                                            {u"lookup_rules"_s, Text::tr("looking up a rule")},
                                            {u"lookup_spell"_s, Text::tr("looking up a spell")},
                                            {u"lookup_condition"_s, Text::tr("looking up a condition")},
                                            {u"lookup_monster"_s, Text::tr("looking up a monster")}};
    return labels.value(tool, tool);
}

} // namespace lorewright
