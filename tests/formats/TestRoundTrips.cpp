#include "core/Files.h"
#include "formats/SourceFile.h"
#include "fuzz/LossCheck.h"
#include "lore/EntryJson.h"
#include "services/Transfer.h"
#include "support/FileChecks.h"
#include "support/Fixtures.h"

#include <QDirIterator>

namespace lorewright::test {

namespace {

/// Lists the places at which `output` lacks a value of `source`.
void findMissing(const Json &source, const Json &output, const QString &path, QStringList &missing)
{
    if (source.is_object() && output.is_object()) {
        for (const auto &member : source.items()) {
            const QString inner = path + u'/' + QString::fromStdString(member.key());
            if (const Json *counterpart = json::find(output, member.key()))
                findMissing(member.value(), *counterpart, inner, missing);
            else
                missing.append(inner);
        }
    } else if (source.is_array() && output.is_array() && source.size() == output.size()) {
        for (size_t at = 0; at < source.size(); ++at)
            findMissing(source[at], output[at], path + u'/' + QString::number(at), missing);
    } else if (source != output) {
        missing.append(path);
    }
}

/// The document with what an export changes on purpose taken out.
Json comparable(const QString &path, const QString &format)
{
    Json document = must(SourceFile::read(path, {})).document;
    if (!document.is_object())
        return document;
    for (const char *mark : {"lorebookVersion", "spec", "spec_version"})
        document.erase(mark);
    if (!json::member(document, "entries").is_structured())
        return document;
    Json entries = Json::array();
    for (Json &entry : document["entries"]) {
        for (const char *twin : {"keys", "name", "insertion_order", "extensions"}) {
            if (format == u"chub")
                entry.erase(twin);
        }
        if (!entry.empty())
            entries.push_back(std::move(entry));
    }
    if (format == u"sillytavern" || format == u"chub")
        std::sort(entries.begin(), entries.end(), [](const Json &a, const Json &b) {
            return json::member(a, "uid") < json::member(b, "uid");
        });
    document["entries"] = std::move(entries);
    return document;
}

QString awkwardText(Chooser &chooser)
{
    QString text;
    for (int parts = chooser.below(4); parts >= 0; --parts) {
        text += chooser.among({u"bell"_s,
                               u"Lamp Guild"_s,
                               u" "_s,
                               u"\n"_s,
                               u"\r\n"_s,
                               u"\t"_s,
                               u"\""_s,
                               u"'"_s,
                               u"="_s,
                               u"-1"_s,
                               u","_s,
                               u";"_s,
                               u"鐘🔔"_s,
                               u"## Heading\n"_s,
                               u"# "_s,
                               u"```"_s,
                               u"```yaml\nkeys: [x]\n```\n"_s,
                               u"---\n"_s,
                               u"@@depth 2\n"_s,
                               u"@@exclude_keys noon\n"_s,
                               u"Keys: a"_s,
                               u"null"_s,
                               u"007"_s,
                               u": "_s,
                               u"\\"_s,
                               u"/"_s,
                               u"<b>"_s,
                               QString()});
    }
    return text;
}

QStringList awkwardKeys(Chooser &chooser)
{
    QStringList keys;
    for (int count = chooser.below(4); count > 0; --count) {
        keys.append(chooser.oneIn(4)
                        ? awkwardText(chooser)
                        : chooser.among({u"bell"_s, u"tide"_s, u"Smith, the Elder"_s, u"/go{1,2}ng/i"_s,
                                         u"/fog/g"_s, u"lamp*"_s, u"salt & sea"_s, u" pier "_s, u"true"_s,
                                         u"/\\blamp\\w*\\b/i"_s, u"=1+1"_s}));
    }
    return keys;
}

Json randomValue(const EntryField &field, Chooser &chooser)
{
    if (chooser.oneIn(12))
        return nullptr;
    if (std::holds_alternative<EntryMember<bool>>(field.member))
        return chooser.oneIn(2);
    if (std::holds_alternative<EntryMember<QString>>(field.member))
        return json::fromText(awkwardText(chooser));
    if (std::holds_alternative<EntryMember<QStringList>>(field.member))
        return json::fromTextList(awkwardKeys(chooser));
    if (std::holds_alternative<EntryMember<double>>(field.member))
        return chooser.among({0.0, 7.5, -3.0, 50.0, 100.0, 400.0});
    if (field.name == "characterFilter")
        return {{"isExclude", true}, {"names", {"Ilse"}}};
    if (field.name == "position")
        return chooser.oneIn(5) ? Json(chooser.among({"at_start", "at_end"})) : Json(chooser.below(8));
    return chooser.below(field.name == "role" ? 3 : 4);
}

void editAtRandom(Entry &entry, Chooser &chooser, int oneFieldIn)
{
    for (const EntryField &field : entryFields()) {
        const bool isMain = field.name == "key" || field.name == "keysecondary" || field.name == "content"
                            || field.name == "comment";
        if (chooser.oneIn(isMain ? oneFieldIn / 4 : oneFieldIn))
            readEntryField(entry, field, randomValue(field, chooser));
    }
}

Book randomBook(Chooser &chooser)
{
    QList<Entry> entries = {makeEntry(u"Plain"_s, {u"plain"_s}, u"Every format has this one."_s)};
    for (int count = chooser.below(4); count >= 0; --count)
        editAtRandom(entries.emplace_back(chooser.oneIn(6) ? Entry() : Entry::withDefaults()), chooser, 5);
    Book book = makeBook(u"Coast"_s, entries);
    book.entries.last().uid += chooser.below(3);
    if (chooser.oneIn(2))
        book.info = {.name = u"Coast"_s,
                     .description = awkwardText(chooser),
                     .settings = {chooser.below(9), 300, true}};
    if (chooser.oneIn(3))
        book.card = {{.name = u"Ilse"_s,
                      .description = awkwardText(chooser),
                      .tags = awkwardKeys(chooser),
                      .depthPrompt = awkwardText(chooser)}};
    return book;
}

/// Returns what reading the export gives.
Book checkConversion(const Book &book, const BookFormat &format, QStringList &faults)
{
    const TemporaryFolder folder;
    const QString path = folder.path(u"Coast."_s + format.info().suffixes.value(0, u"notes"_s));
    const Report report = must(writeBookFile(book, path, format));
    if (entriesWritten(book, report) == 0)
        return book;
    const Book back = must(readBookFile(path)).book;
    for (const QString &fault : unreportedLosses(book, back, format.id(), report))
        faults.append(format.info().name + u": "_s + fault);
    return back;
}

} // namespace

class TestRoundTrips : public QObject
{
    Q_OBJECT

private slots:
    void importThenExportKeepsEverySourceField_data()
    {
        QTest::addColumn<QString>("path");
        QStringList folders = {dataPath(u"awkward"_s), dataPath(u"formats"_s)};
        if (!sharedPath({}).isEmpty())
            folders.append(sharedPath(u"corpus"_s));
        for (const QString &folder : std::as_const(folders)) {
            for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
                const QFileInfo file(files.next());
                const auto imported = readBookFile(file.filePath());
                const QStringList codes = codesOf(imported.value_or(ImportedBook()).report);
                // In null-fields.json, members that the format requires are null.
                const bool isRepaired = codes.contains(u"type-repaired") || codes.contains(u"uid-changed")
                                        || file.fileName() == u"null-fields.json";
                if (imported && !isRepaired && findBookFormat(imported->format)
                    && file.fileName() != u"README.md")
                    QTest::newRow(qPrintable(QDir(folder).dirName() + u'/'
                                             + QDir(folder).relativeFilePath(file.filePath())))
                        << file.filePath();
            }
        }
    }

    void importThenExportKeepsEverySourceField()
    {
        QFETCH(QString, path);
        TemporaryLibrary library;
        const FileImport file = Transfer(*library.library).importPaths({path}).first();
        QVERIFY2(!file.error, qUtf8Printable(file.summary()));
        library.reopen();
        const BookFormat &format = *must(findBookFormat(path.contains(u"tldw") ? u"tldw"_s : file.format));
        const QString out = library.folder.path(u"out."_s + format.info().suffixes.first());
        const Report report =
            must(Transfer(*library.library).exportBook(file.book, out, format, {}, {{.wholeFile = true}}))
                .report;

        QStringList missing;
        findMissing(comparable(path, file.format), comparable(out, file.format), {}, missing);
        QCOMPARE(missing, QStringList());
        QVERIFY2(!codesOf(report).contains(u"lost") && !codesOf(report).contains(u"no-effect")
                     && !codesOf(report).contains(u"entry-left-out"),
                 qUtf8Printable(messagesOf(report)));
    }

    void whateverAConversionLosesIsReported()
    {
        for (quint32 seed = 0; seed < 60; ++seed) {
            Chooser chooser(seed);
            const Book book = randomBook(chooser);
            QStringList faults;
            for (const BookFormat *format : bookFormats()) {
                // What comes back has kept values of its own, which edits outdate and other formats lack.
                Book back = checkConversion(book, *format, faults);
                editAtRandom(back.entries.last(), chooser, 12);
                checkConversion(back, *format, faults);
                checkConversion(back, *bookFormats()[size_t(chooser.below(std::ssize(bookFormats())))],
                                faults);
            }
            QVERIFY2(faults.isEmpty(),
                     qUtf8Printable(u"Seed %1: %2"_s.arg(seed).arg(faults.mid(0, 5).join(u'\n'))));
        }
    }

    void worldFilesAndMarkdownLoseNoSetting()
    {
        for (quint32 seed = 0; seed < 40; ++seed) {
            Chooser chooser(seed);
            const Book book = randomBook(chooser);
            for (const char *id : {"sillytavern", "markdown"}) {
                for (const ReportItem &item : formatOf(id).write(book).report) {
                    // Markdown trims keys, and only a card holds a character.
                    QStringList fields = item.fields;
                    for (const QString &allowed : {u"key"_s, u"keysecondary"_s, u"triggers"_s, u"character"_s,
                                                   u"selective"_s, u"selectiveLogic"_s})
                        fields.removeAll(allowed);
                    QVERIFY2(fields.isEmpty(), qUtf8Printable(item.message));
                }
            }
        }
    }
};

LW_REGISTER_TEST(TestRoundTrips);

} // namespace lorewright::test

#include "TestRoundTrips.moc"
