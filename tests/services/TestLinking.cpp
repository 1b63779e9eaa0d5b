#include "core/Files.h"
#include "core/JsonReader.h"
#include "services/EntryEditing.h"
#include "services/Linking.h"
#include "services/WatchedFolders.h"
#include "support/FileChecks.h"
#include "support/Fixtures.h"

#include <QDir>

namespace lorewright::test {

namespace {

using State = LinkStatus::State;

struct Writer {
    Linking linking() const { return Linking(*library.library); }
    EntryEditing editing() const { return EntryEditing(*library.library); }

    LinkStatus sync(std::optional<Side> side = {}) const
    {
        return must(linking().sync(book, {[side](const Difference &) { return side; }}));
    }

    Entry entry(const QString &title) const
    {
        const QList<Entry> entries = must(library->loadBook(book)).entries;
        const auto found = std::ranges::find(entries, title, &Entry::displayName);
        return found == entries.end() ? Entry() : *found;
    }

    void write(const QString &title, const QString &content) const
    {
        library.edit(entry(title).id, EntryPatch().set(&Entry::content, content));
    }

    QStringList outline() const
    {
        QStringList lines;
        for (const Entry &entry : must(library->loadBook(book)).entries)
            lines.append(u"%1 %2 %3"_s.arg(entry.title.value(), entry.content.value(),
                                           QString::number(entry.order.value())));
        lines.sort();
        return lines;
    }

    TemporaryLibrary library;
    BookId book;
};

/// Two libraries that are linked to one file, with the entries Bell and Fog.
struct Team {
    Team()
    {
        ann.book = ann.library.addBook(u"Coast"_s, {makeEntry(u"Bell"_s, {u"bell"_s}, u"rings"_s),
                                                    makeEntry(u"Fog"_s, {u"fog"_s}, u"lasts"_s)});
        must(ann.linking().link(ann.book, path, false));
        bob.book = must(bob.linking().addLinkedBook(path, {}, false)).link.book;
    }

    void syncAll() const
    {
        for (const Writer *writer : {&ann, &bob, &ann})
            writer->sync();
    }

    QByteArray file() const { return must(readFile(path)); }

    /// As another tool would.
    void editFile(const std::function<void(Json &entries)> &edit) const
    {
        Json document = must(json::parse(file()));
        edit(document["entries"]);
        must(writeFile(path, json::compact(document)));
    }

    TemporaryFolder folder;
    QString path = folder.path(u"coast.json"_s);
    Writer ann;
    Writer bob;
};

} // namespace

class TestLinking : public QObject
{
    Q_OBJECT

private slots:
    void differentFieldsOfOneEntryMerge()
    {
        const Team team;
        team.ann.write(u"Bell"_s, u"tolls"_s);
        team.bob.library.edit(team.bob.entry(u"Bell"_s).id, EntryPatch().set(&Entry::order, 7.0));
        team.syncAll();
        QCOMPARE(team.ann.outline(), (QStringList{u"Bell tolls 7"_s, u"Fog lasts 100"_s}));
        QCOMPARE(team.bob.outline(), team.ann.outline());
    }

    void entriesThatBothAddWithOneUidBothSurvive()
    {
        const Team team;
        must(team.ann.editing().add(team.ann.book, makeEntry(u"Pier"_s, {}, u"creaks"_s)));
        must(team.bob.editing().add(team.bob.book, makeEntry(u"Tide"_s, {}, u"turns"_s)));
        QCOMPARE(team.ann.entry(u"Pier"_s).uid, team.bob.entry(u"Tide"_s).uid);
        team.syncAll();
        team.bob.write(u"Tide"_s, u"ebbs"_s);
        team.syncAll();
        QCOMPARE(team.ann.outline(), (QStringList{u"Bell rings 100"_s, u"Fog lasts 100"_s,
                                                  u"Pier creaks 100"_s, u"Tide ebbs 100"_s}));
        QCOMPARE(team.bob.outline(), team.ann.outline());
        QVERIFY(must(readBookFile(team.path)).report.isEmpty());
    }

    void theSameFieldIsAConflictThatOverwritesNeither()
    {
        const Team team;
        team.ann.write(u"Bell"_s, u"tolls"_s);
        team.bob.write(u"Bell"_s, u"booms"_s);
        team.bob.write(u"Fog"_s, u"lifts"_s);
        team.syncAll();
        const LinkStatus status = team.bob.sync();
        QCOMPARE(status.open.size(), 1);
        QCOMPARE(status.open[0].inLibrary, u"booms"_s);
        QCOMPARE(status.open[0].inFile, u"tolls"_s);
        QCOMPARE(team.ann.outline(), (QStringList{u"Bell tolls 100"_s, u"Fog lifts 100"_s}));
        QCOMPARE(team.bob.entry(u"Bell"_s).content, u"booms"_s);

        QCOMPARE(team.bob.sync(Side::Library).state, State::InStep);
        team.ann.sync();
        QCOMPARE(team.ann.entry(u"Bell"_s).content, u"booms"_s);
        must(team.bob.library->undo());
        QCOMPARE(team.bob.entry(u"Bell"_s).content, u"tolls"_s);
    }

    void deletingWhatTheOtherEditedIsAConflict()
    {
        for (const bool deleterFirst : {true, false}) {
            const Team team;
            must(team.ann.editing().remove({team.ann.entry(u"Bell"_s).id}));
            team.bob.write(u"Bell"_s, u"booms"_s);
            (deleterFirst ? team.ann : team.bob).sync();
            const Writer &second = deleterFirst ? team.bob : team.ann;
            QCOMPARE(second.sync().count(Difference::Kind::Conflict), 1);
            second.sync(deleterFirst ? Side::Library : Side::File);
            team.syncAll();
            QCOMPARE(team.ann.outline(), (QStringList{u"Bell booms 100"_s, u"Fog lasts 100"_s}));
            QCOMPARE(team.bob.outline(), team.ann.outline());
        }
    }

    void aMissingOrHalfWrittenFileNeverEmptiesTheBook()
    {
        const Team team;
        const QByteArray whole = team.file();
        team.ann.write(u"Bell"_s, u"tolls"_s);
        const QStringList before = team.ann.outline();
        for (const QByteArray &broken :
             {whole.first(whole.size() / 2), QByteArray(), QByteArray("{}"), "<<<<<<< HEAD\n" + whole}) {
            must(writeFile(team.path, broken));
            QCOMPARE(team.ann.sync().state, State::Failed);
            QCOMPARE(team.file(), broken);
        }
        must(writeFile(team.path, R"({"entries": {}})"));
        QCOMPARE(team.ann.sync().open.size(), 2);
        QVERIFY(QFile::remove(team.path));
        QCOMPARE(team.ann.sync().state, State::Missing);
        QCOMPARE(team.ann.outline(), before);

        must(writeFile(team.path, "{"));
        must(team.ann.linking().sync(team.ann.book, {.recreatesFile = true}));
        QCOMPARE(must(readFile(team.path + u".damaged"_s)), "{");
        QCOMPARE(team.bob.sync().state, State::InStep);
        QCOMPARE(team.bob.outline(), before);
    }

    void undoingTheFirstMergeDoesNotEmptyTheFile()
    {
        const Team team;
        Writer cat;
        cat.book = cat.library.addBook(u"Mine"_s, QList<Entry>(9, makeEntry(u"Hill"_s, {}, u"high"_s)));
        QCOMPARE(must(cat.linking().link(cat.book, team.path, false)).taken, 2);
        const QByteArray before = team.file();
        must(cat.library->undo());
        QCOMPARE(cat.sync().count(Difference::Kind::Wipe), 2);
        QCOMPARE(team.file(), before);
    }

    void aWipeStaysHeldWhateverElseHappens()
    {
        const Team team;
        must(writeFile(
            team.path,
            R"({"entries": {"0": {"uid": 0, "key": ["dragon"], "content": "Another book.", "order": 1}}})"));
        must(team.ann.editing().add(team.ann.book, makeEntry(u"Pier"_s, {}, u"creaks"_s)));
        for (int round = 0; round < 3; ++round)
            QCOMPARE(team.ann.sync().count(Difference::Kind::Wipe), 2);
        must(team.ann.linking().sync(team.ann.book, {[](const Difference &each) {
                                         return each.subject == u"Bell" ? std::optional(Side::Library)
                                                                        : std::nullopt;
                                     }}));
        QCOMPARE(team.ann.sync().count(Difference::Kind::Wipe), 1);
        QCOMPARE(team.ann.outline().size(), 3);
    }

    void anOldCopySavedOverTheFileTakesNothingBackUnasked()
    {
        const Team team;
        const QByteArray inSillyTavern = team.file();
        team.ann.write(u"Bell"_s, u"tolls"_s);
        team.ann.sync();
        must(team.ann.editing().add(team.ann.book, makeEntry(u"Pier"_s, {}, u"creaks"_s)));
        team.ann.sync();
        must(writeFile(team.path, QByteArray(inSillyTavern).replace("lasts", "lifts")));
        const QStringList everything = {u"Bell tolls 100"_s, u"Fog lifts 100"_s, u"Pier creaks 100"_s};
        for (int round = 0; round < 2; ++round)
            QCOMPARE(team.ann.sync().count(Difference::Kind::Revert), 2);
        QCOMPARE(team.ann.outline(), everything);
        team.ann.sync(Side::Library);
        team.bob.sync();
        QCOMPARE(team.bob.outline(), everything);
    }

    void aNewEntryWithAFreedUidIsNotTheOldOne()
    {
        Writer writer;
        const QString path = writer.library.folder.write(
            u"a.json"_s, R"({"entries": {"0": {"uid": 0, "comment": "Bell", "key": ["bell"],
            "content": "The tide bell rings at dusk."}, "1": {"uid": 1, "comment": "Fog", "key": ["fog"], "content": "Fog lasts for days."}}})");
        writer.book = must(writer.linking().addLinkedBook(path, {}, false)).link.book;
        for (const EntryId id : writer.library.idsIn(writer.book))
            writer.library.edit(id, EntryPatch().set(&Entry::constant, true));
        must(writeFile(path, R"({"entries": {"0": {"uid": 0, "comment": "Tide bell", "key": ["gong"],
            "content": "The tide bell rings at dawn."}, "1": {"uid": 1, "comment": "Dragon", "key": ["dragon"], "content": "It sleeps."}}})"));
        QCOMPARE(writer.sync().count(Difference::Kind::Conflict), 1);
        QVERIFY(writer.entry(u"Tide bell"_s).constant.value());
        QVERIFY(writer.entry(u"Dragon"_s).id.isValid() && !writer.entry(u"Dragon"_s).constant.value());
    }

    void identitiesSurviveCopiesAndARecreatedFile()
    {
        const Team team;
        team.bob.write(u"Fog"_s, u"lifts"_s);
        team.editFile([](Json &entries) {
            entries["0"] = entries["1"]; // SillyTavern's copy has the uuid, and gets the lowest free uid.
            entries["0"].update({{"uid", 0}, {"comment", "Copy"}});
        });
        team.ann.sync();
        QVERIFY(QFile::remove(team.path));
        must(team.ann.linking().sync(team.ann.book, {.recreatesFile = true}));
        QCOMPARE(team.bob.sync().state, State::InStep);
        QCOMPARE(team.bob.outline(), (QStringList{u"Copy lasts 100"_s, u"Fog lifts 100"_s}));
    }

    void aDamagedItemIsNoDeletion()
    {
        const Team team;
        team.editFile([](Json &entries) { entries["1"] = nullptr; });
        QCOMPARE(team.ann.sync().count(Difference::Kind::Wipe), 1);
    }

    void reviewedChangesWaitWhileEditsStillGoOut()
    {
        const Team team;
        must(team.bob.linking().link(team.bob.book, team.path, true));
        team.ann.write(u"Bell"_s, u"tolls"_s);
        must(team.ann.editing().add(team.ann.book, makeEntry(u"Pier"_s, {}, u"creaks"_s)));
        team.bob.write(u"Fog"_s, u"lifts"_s);
        team.syncAll();
        QCOMPARE(team.bob.outline(), (QStringList{u"Bell rings 100"_s, u"Fog lifts 100"_s}));
        QCOMPARE(team.ann.outline(),
                 (QStringList{u"Bell tolls 100"_s, u"Fog lifts 100"_s, u"Pier creaks 100"_s}));

        const auto rejectEditAcceptEntry = [](const Difference &each) {
            return each.part.isEmpty() ? Side::File : Side::Library;
        };
        must(team.bob.linking().sync(team.bob.book, {rejectEditAcceptEntry}));
        team.ann.sync();
        QCOMPARE(team.ann.outline(),
                 (QStringList{u"Bell rings 100"_s, u"Fog lifts 100"_s, u"Pier creaks 100"_s}));
        QCOMPARE(team.bob.outline(), team.ann.outline());
    }

    void followsWhatSillyTavernDoesToAFile()
    {
        const Team team;
        team.ann.write(u"Bell"_s, u"tolls"_s);
        team.editFile([](Json &entries) {
            Json clone = entries["0"]; // With the original's uuid.
            clone.update({{"uid", 2}, {"comment", "Clone"}});
            entries["2"] = clone;
            entries["1"] = {{"uid", 1}, {"comment", "Reused uid"}, {"key", {"x"}}, {"order", 3}};
            entries["0"].update({{"displayIndex", 9}, {"plugin", true}});
        });
        QCOMPARE(team.ann.sync().state, State::InStep);
        QCOMPARE(team.ann.outline(),
                 (QStringList{u"Bell tolls 100"_s, u"Clone rings 100"_s, u"Reused uid  3"_s}));
        QVERIFY(team.file().contains("\"plugin\": true")
                && team.ann.entry(u"Bell"_s).kept.contains("plugin"));
        must(team.ann.library->undo());
        QVERIFY(team.ann.entry(u"Bell"_s).kept.isEmpty());
    }

    void aFirstLinkPairsLikeEntriesAndDisputesTheirDifferences()
    {
        const Team team;
        Writer cat;
        cat.book = cat.library.addBook(u"Mine"_s, {makeEntry(u"Pier"_s, {}, u"creaks"_s),
                                                   makeEntry(u"Bell"_s, {u"bell"_s}, u"booms"_s)});
        QCOMPARE(must(cat.linking().link(cat.book, team.path, false)).open.size(), 1);
        QCOMPARE(cat.sync().open.value(0).part, u"content"_s);
        QCOMPARE(cat.outline(), (QStringList{u"Bell booms 100"_s, u"Fog lasts 100"_s, u"Pier creaks 100"_s}));
    }

    void linkingRealFilesChangesNothingUntilAnEdit()
    {
        LW_NEEDS_SHARED_DATA();
        for (const QString &folder : {u"corpus/sillytavern"_s, u"corpus/chub"_s}) {
            for (const QFileInfo &source : QDir(sharedPath(folder)).entryInfoList(QDir::Files)) {
                Writer writer;
                const QByteArray bytes = must(readFile(source.filePath()));
                const QString path = writer.library.folder.write(source.fileName(), bytes);
                const LinkStatus first = must(writer.linking().addLinkedBook(path, {}, true));
                writer.book = first.link.book;
                QCOMPARE(first.summary(), u"In step with %1."_s.arg(source.fileName()));
                QCOMPARE(must(readFile(path)), bytes);

                writer.library.edit(writer.library.idsIn(writer.book).first(),
                                    EntryPatch().set(&Entry::keys, QStringList{u"edited"_s}));
                QCOMPARE(writer.sync().written, 1);
                QCOMPARE(writer.sync().summary(), first.summary());
            }
        }
    }

    void randomEditsOnBothSidesConverge()
    {
        for (quint32 seed = 0; seed < 6; ++seed) {
            Chooser chooser(seed);
            const Team team;
            for (int step = 0; step < 30; ++step) {
                const Writer &writer = chooser.oneIn(2) ? team.ann : team.bob;
                const QList<EntryId> ids = writer.library.idsIn(writer.book);
                const QString text = QString::number(step);
                const int action = ids.isEmpty() ? 0 : chooser.below(7);
                if (action == 0)
                    must(writer.editing().add(writer.book, makeEntry(text, {}, text)));
                else if (action == 1)
                    must(writer.editing().remove({chooser.among(ids)}));
                else if (action == 2)
                    must(writer.editing().duplicate(writer.book, {chooser.among(ids)}));
                else if (action <= 4)
                    writer.library.edit(chooser.among(ids), action == 3
                                                                ? EntryPatch().set(&Entry::content, text)
                                                                : EntryPatch().set(&Entry::order, step));
                else
                    QVERIFY(!writer.sync().error);
            }
            for (const Writer *writer : {&team.ann, &team.bob, &team.ann})
                writer->sync(chooser.among({Side::Library, Side::File}));
            QCOMPARE(team.bob.sync().summary(), u"In step with coast.json."_s);
            QCOMPARE(team.bob.outline(), team.ann.outline());
        }
    }

    void aLinkThatCannotWorkIsRefused()
    {
        const Team team;
        const BookId other = team.ann.library.addBook(u"Inland"_s);
        for (
            const auto &[path, message] : std::initializer_list<std::pair<QString, QString>>{
                {team.folder.path(u"./coast.json"_s), u"“Coast” is already linked"_s},
                {team.folder.path(u"no/a.json"_s), u"folder does not exist"_s},
                {team.folder.path({}), u"not to a folder"_s},
                {team.folder.path(u"a.png"_s), u"must end in .json"_s},
                {team.folder.write(
                     u"pack.json"_s,
                     R"({"format": "lorewright-rules", "entries": [{"title": "Flanking", "content": "+2"}]})"),
                 u"This is a pack of rules"_s},
                {dataPath(u"awkward/risu-folder.json"_s), u"This is a Risu lorebook"_s}})
            LW_VERIFY_CONTAINS(messageOf(team.ann.linking().link(other, path, false)), message);
        QCOMPARE(must(team.ann.library->links().list()).size(), 1);
    }

    void aWatchedFolderOffersItsOtherWorldFiles()
    {
        const Team team;
        Library &library = *team.ann.library.library;
        must(WatchedFolders::watch(library, team.folder.path({})));
        team.folder.write(u"preset.json"_s, R"({"temp": 1})");
        const QString inland = comparablePath(team.folder.write(u"inland.json"_s, R"({"entries": {)"));
        OfferFinder finder;
        QCOMPARE(must(finder.find(library)), QStringList());
        team.folder.write(u"inland.json"_s, R"({"entries": {}})");
        QCOMPARE(must(finder.find(library)), QStringList{inland});
        must(WatchedFolders::decline(library, {inland}));
        QCOMPARE(must(finder.find(library)), QStringList());
    }
};

LW_REGISTER_TEST(TestLinking);

} // namespace lorewright::test

#include "TestLinking.moc"
