#include "core/Literals.h"
#include "support/Testing.h"
#include "ui/widgets/EmphasisMarker.h"

#include <QTextBlock>
#include <QTextDocument>

namespace lorewright::test {

namespace {

/// Without what is hidden, with <italics> and {bold}.
QString shown(const QString &text, bool withMarks = false)
{
    QTextDocument document(text);
    EmphasisMarker marker(&document);
    marker.setMarksShown(withMarks);
    marker.rehighlight();
    QString seen = text;
    QList<QTextLayout::FormatRange> ranges = document.firstBlock().layout()->formats();
    std::ranges::sort(ranges, std::greater(), &QTextLayout::FormatRange::start);
    for (const auto &[start, length, format] : std::as_const(ranges)) {
        QString part = seen.mid(start, length);
        if (format.fontItalic())
            part = u'<' + part + u'>';
        if (format.fontWeight() > QFont::Normal)
            part = u'{' + part + u'}';
        seen.replace(start, length, format.foreground() == Qt::transparent ? QString() : part);
    }
    return seen;
}

} // namespace

class TestEmphasis : public QObject
{
    Q_OBJECT

private slots:
    void marksBecomeEmphasis_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("seen");
        QTest::newRow("an action") << "she *nods* twice" << "she <nods> twice";
        QTest::newRow("all three") << "_a_ **b** ***c***" << "<a> {b} {<c>}";
        QTest::newRow("nested") << "*a **b** c* d" << "<a >{<b>}< c> d";
        QTest::newRow("ending together") << "*she says **no***" << "<she says >{<no>}";
        QTest::newRow("starting together") << "***it* bold**" << "{<it>}{ bold}";
        QTest::newRow("mixed") << "**_both_**" << "{<both>}";
        QTest::newRow("a label") << "**Name:**Bob" << "{Name:}Bob";
        QTest::newRow("after speech") << "'Hi.'*nods* *waves*" << "'Hi.'<nods> <waves>";
        QTest::newRow("a heading") << "## the *docks*" << "{the }{<docks>}";
        QTest::newRow("Chinese") << u"她*点头*了，**好**"_s << u"她<点头>了，{好}"_s;
    }

    void marksBecomeEmphasis()
    {
        QFETCH(const QString, text);
        QTEST(shown(text), "seen");
        QCOMPARE(shown(text, true).removeIf([](QChar each) { return u"<>{}"_s.contains(each); }), text);
    }

    void otherSignsStayAsTheyAre()
    {
        for (const QString &text :
             {u"2 * 3 * 4 and 2*3*4"_s, u"(a+b)*(c+d)*(e)"_s, u"odo_brack_jr #3"_s, u"Маша_Иванова_мл"_s,
              u"^_^ hi ^_^"_s, u">_< no >_<"_s, u"-_- so -_-"_s, u"__init__.py"_s, u"a.org/_a_/b"_s,
              u"*she nods"_s, u"`*code*`"_s, u"\\*not\\*"_s, u"***"_s, u"* item"_s,
              u"the key /dragon.*fire.*/i fires"_s, u"use \"*\" or \"*\""_s, u"*a "_s.repeated(3000)})
            QCOMPARE(shown(text), text);
    }
};

LW_REGISTER_TEST(TestEmphasis);

} // namespace lorewright::test

#include "TestEmphasis.moc"
