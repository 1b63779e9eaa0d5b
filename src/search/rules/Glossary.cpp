#include "search/rules/Glossary.h"

#include "core/Files.h"
#include "core/Literals.h"
#include "search/Words.h"

namespace lorewright {

namespace {

void addLine(Glossary &glossary, const QString &section, const QString &typed, const QString &meant)
{
    QStringList stems = wordsOf(typed);
    std::ranges::transform(stems, stems.begin(), stemOf);
    if (section == u"[filler]") {
        glossary.fillers.insert(stems.value(0));
    } else if (section == u"[categories]") {
        glossary.categories.insert(stems.value(0), categoryNamed(meant).value_or(RuleCategory::Rules));
    } else {
        for (const QString &each : meant.split(u','))
            glossary.glosses.insert(stems.value(0), {stems, each.trimmed(), section != u"[synonyms]"});
    }
    if (section == u"[names]")
        glossary.otherNames.insert(titleKey(typed), titleKey(meant));
}

Glossary read(const QString &text)
{
    Glossary glossary;
    QString section;
    for (const QString &line : text.split(u'\n', Qt::SkipEmptyParts)) {
        if (line.startsWith(u'[')) {
            section = line.trimmed();
        } else if (!line.startsWith(u'#')) {
            for (const QString &typed : line.section(u'=', 0, 0).split(u','))
                addLine(glossary, section, typed, line.section(u'=', 1).trimmed());
        }
    }
    return glossary;
}

} // namespace

const Glossary &Glossary::shipped()
{
    static const Glossary glossary =
        read(QString::fromUtf8(readFile(u":/rules/glossary.txt"_s).value_or(QByteArray())));
    return glossary;
}

} // namespace lorewright
