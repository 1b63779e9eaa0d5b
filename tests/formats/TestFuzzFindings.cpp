#include "core/Files.h"
#include "fuzz/Readers.h"
#include "support/Testing.h"

#include <QDir>

namespace lorewright::test {

class TestFuzzFindings : public QObject
{
    Q_OBJECT

private slots:
    void everyReaderCopesWithItsSeedsAndPastFindings()
    {
        for (const FuzzedReader &reader : fuzzedReaders()) {
            const QFileInfoList inputs =
                QDir(dataPath(u"fuzz/"_s + QLatin1StringView(reader.name))).entryInfoList(QDir::Files);
            QVERIFY2(!inputs.isEmpty(), reader.name);
            for (const QFileInfo &input : inputs + QDir(dataPath(u"awkward"_s)).entryInfoList(QDir::Files)) {
                const QString fault = reader.run(must(readFile(input.filePath())));
                QVERIFY2(fault.isEmpty(), qUtf8Printable(u"%1 on %2: %3"_s.arg(QLatin1StringView(reader.name),
                                                                               input.fileName(), fault)));
            }
        }
    }
};

LW_REGISTER_TEST(TestFuzzFindings);

} // namespace lorewright::test

#include "TestFuzzFindings.moc"
