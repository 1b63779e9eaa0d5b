#include "formats/BookFiles.h"
#include "ui/Studio.h"
#include "ui/transfer/ExportDialog.h"

namespace lorewright::test {

class TestWritingABook : public QObject
{
    Q_OBJECT

private slots:
    void fromAnEmptyLibraryByKeyboardAlone()
    {
        Studio studio;
        studio.click("firstBookButton");
        studio.type(u"Coast\n"_s);
        for (const QString &entry :
             {u"Harbor\nharbor, port\n\nThe harbor has a bell."_s, u"Bell\nbell\n\nIt rings at dusk."_s,
              u"Fog\nfog\tIt lasts for days."_s}) {
            studio.press(Qt::CTRL | Qt::Key_N);
            studio.type(entry);
        }
        studio.press(Qt::CTRL | Qt::Key_T);
        studio.type(u"We reach the port."_s);
        QTRY_COMPARE(studio.prompt(), u"The harbor has a bell.\nIt rings at dusk."_s);

        studio.restart();
        QCOMPARE(studio.column("bookList", 0), QStringList{u"Coast"_s});
        QCOMPARE(studio.rows(), (QStringList{u"Harbor"_s, u"Bell"_s, u"Fog"_s}));
        studio.prompts.file = studio.library.folder.path(u"coast.json"_s);
        studio.press(Qt::CTRL | Qt::Key_E);
        studio.accept<ExportDialog>();

        const QList<Entry> exported = must(readBookFile(studio.prompts.file)).book.entries;
        QCOMPARE(exported.size(), 3);
        QCOMPARE(exported[0].keys.value(), (QStringList{u"harbor"_s, u"port"_s}));
        QCOMPARE(exported[2].content, u"It lasts for days."_s);
        QCOMPARE(exported[2].order, 120.0);
    }
};

LW_REGISTER_TEST(TestWritingABook);

} // namespace lorewright::test

#include "TestWritingABook.moc"
