#include "core/Files.h"
#include "services/Installation.h"
#include "support/Terminal.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QXmlStreamReader>

namespace lorewright::test {

namespace {

struct Translated {
    QString source;
    bool hasPlural = false;
    bool isUnfinished = false;
    QStringList texts = {};
};

QList<Translated> catalogueOf(const QString &language)
{
    QList<Translated> all;
    bool hasPlural = false;
    for (QXmlStreamReader xml(
             must(readFile(dataPath(u"../../translations/lorewright_%1.ts"_s.arg(language)))));
         !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"message")
            hasPlural = xml.attributes().hasAttribute(u"numerus"_s);
        else if (xml.name() == u"source")
            all.append({xml.readElementText(), hasPlural});
        else if (xml.name() == u"translation")
            all.last().isUnfinished = xml.attributes().value(u"type"_s) == u"unfinished";
        if (xml.isStartElement() && xml.name() == (hasPlural ? u"numerusform"_s : u"translation"_s))
            all.last().texts.append(xml.readElementText());
    }
    return all;
}

/// Placeholders, macros and the mnemonic.
QSet<QString> marksIn(QString text)
{
    static const QRegularExpression mark(u"%L?[\\dn]|\\{\\{[a-z]+\\}\\}|&(?=\\w)"_s);
    QSet<QString> marks;
    for (const QRegularExpressionMatch &found : mark.globalMatch(text.remove(u"&&"_s)))
        marks.insert(found.captured());
    return marks;
}

} // namespace

class TestTranslations : public QObject
{
    Q_OBJECT

private slots:
    void everyCatalogueIsCompleteAndKeepsThePlaceholders()
    {
        QVERIFY(installation::languages().contains(u"zh_CN"));
        for (const QString &language : installation::languages()) {
            const QList<Translated> all = catalogueOf(language);
            QVERIFY(all.size() > 1000);
            for (const Translated &each : all) {
                if (language == u"en" && !each.hasPlural)
                    continue;
                QVERIFY2(!each.texts.contains(QString()) && (language == u"en" || !each.isUnfinished),
                         qUtf8Printable(each.source));
                // A singular may spell its number out.
                QVERIFY2(marksIn(each.texts.last()) == marksIn(each.source), qUtf8Printable(each.source));
            }
        }
    }

    void peopleGetTheirLanguageAndProgramsEnglish()
    {
        const Terminal terminal;
        terminal.run(u"import coast.json"_s);
        const QString english = terminal.run(u"lint coast --json"_s).out;
        LW_VERIFY_CONTAINS(english, u"message");

        const auto restore = qScopeGuard([before = qgetenv("LC_ALL")] { qputenv("LC_ALL", before); });
        qputenv("LC_ALL", "zh_CN.UTF-8");
        LW_VERIFY_CONTAINS(terminal.run(u"check"_s).out, u"资料库完好无损");
        QCOMPARE(terminal.run(u"lint coast --json"_s).out, english);
    }
};

LW_REGISTER_TEST(TestTranslations);

} // namespace lorewright::test

#include "TestTranslations.moc"
