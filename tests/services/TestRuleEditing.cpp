#include "core/Files.h"
#include "services/rules/RuleEntries.h"
#include "support/LoopbackServer.h"
#include "support/Rules.h"

#include <QCryptographicHash>
#include <QDir>

namespace lorewright::test {

namespace {

using Kind = RuleSource::Kind;
using Reply = LoopbackServer::Reply;

SrdRelease madeUpRelease(const LoopbackServer &server)
{
    SrdRelease release = {QUrl(server.address() + u'/')};
    for (const QFileInfo &file : QDir(madeUpSrd() + u"/src/2014/en"_s).entryInfoList(QDir::Files)) {
        const QByteArray bytes = must(readFile(file.filePath()));
        release.files.append({Kind::Srd2014, u"src/2014/en/"_s + file.fileName(),
                              QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex(),
                              bytes.size()});
    }
    return release;
}

} // namespace

class TestRuleEditing : public QObject
{
    Q_OBJECT

private slots:
    void theSrdSupersedesTheQuickReferenceAndKeepsOwnRulesAndPins()
    {
        const TemporaryLibrary library;
        RuleEditing editing(*library.library);
        const QStringList quick = ruleTitles(*library.library);
        QVERIFY(quick.contains(u"Fireball"));
        const RuleId own = must(editing.save({}, ownRule(RuleCategory::Spells, u"tide  CALL"_s, u"Mine."_s)));
        must(editing.setPinned({u"spell-tide-call"_s}, true));

        for (int round = 0; round < 2; ++round) {
            must(editing.install(SrdFolder(madeUpSrd())));
            const QStringList titles = ruleTitles(*library.library);
            QVERIFY(!titles.contains(u"Fireball") && !titles.contains(u"Tide Call"));
            QCOMPARE(titles.count(u"tide CALL"_s), 1);
            QCOMPARE(titles.count(u"Shield"_s), 1);
        }
        must(editing.remove({own}));
        QVERIFY(ruleTitles(*library.library).contains(u"Tide Call"));
        QCOMPARE(must(RuleEditing::pins(*library.library)), QStringList{u"spell-tide-call"_s});
        must(editing.uninstallSrd());
        QCOMPARE(ruleTitles(*library.library), quick);
    }

    void aDownloadIsInstalledWithProgress()
    {
        const TemporaryLibrary library;
        const LoopbackServer server(LoopbackServer::servingFolder(madeUpSrd()));
        QList<double> steps;
        must(RuleEditing(*library.library)
                 .install(SrdDownload(madeUpRelease(server)),
                          Progress({}, [&](double done) { steps.append(done); })));
        QVERIFY(ruleTitles(*library.library).contains(u"Tide Call"));
        QVERIFY(steps.size() > 5 && std::ranges::is_sorted(steps));
    }

    void theRealReleaseHasThePinnedChecksums()
    {
        LW_NEEDS_SHARED_DATA();
        const TemporaryLibrary library;
        const LoopbackServer server(LoopbackServer::servingFolder(realSrd()));
        SrdRelease release = SrdRelease::pinned();
        LW_VERIFY_CONTAINS(release.address.path(),
                           u"/5e-bits/5e-database/bfd3db4bcc31699cce703b46feb9af3f0ff08999/");
        release.address = QUrl(server.address() + u'/');
        QCOMPARE(must(RuleEditing(*library.library).install(SrdDownload(release))).sources,
                 (QList<RuleSource>{{Kind::Srd2014}, {Kind::Srd2024}}));

        QCOMPARE(ruleTitles(*library.library).count(u"Blinded"_s), 1);
        must(library->switchRuleSource({Kind::Srd2024}, true));
        QCOMPARE(ruleTitles(*library.library).count(u"Blinded"_s), 2);
    }

    void aDownloadThatGoesWrongChangesNothing()
    {
        const TemporaryLibrary library;
        const qint64 revision = must(library->rules().revision());
        std::stop_source stop;
        const std::vector<std::pair<std::function<void(Reply &)>, QString>> faults = {
            {[](Reply &reply) { reply.body.replace("sea", "SEA"); }, u"checksum differs"_s},
            {[](Reply &reply) { reply.body += ' '; }, u"checksum differs"_s},
            {[](Reply &reply) { reply.fault = Reply::Fault::BreaksOff; }, u"broke off"_s},
            {[](Reply &reply) { reply = {404}; }, u"5e-SRD-Spells.json (HTTP status 404)"_s},
            {[&](Reply &reply) {
                 reply.fault = Reply::Fault::Stalls;
                 stop.request_stop();
             },
             u"Cancelled"_s}};
        for (const auto &fault : faults) {
            const LoopbackServer server([&](const LoopbackServer::Request &request) {
                Reply reply = LoopbackServer::servingFolder(madeUpSrd())(request);
                if (request.path.endsWith(u"Spells.json"))
                    fault.first(reply);
                return reply;
            });
            LW_VERIFY_CONTAINS(
                messageOf(RuleEditing(*library.library)
                              .install(SrdDownload(madeUpRelease(server)), Progress(stop.get_token()))),
                fault.second);
            QCOMPARE(must(library->rules().revision()), revision);
        }
    }

    void aFolderIsFoundFromAnyOfItsLevelsAndMustBeWhole()
    {
        for (const QString &level : {u"/src"_s, u"/src/2014"_s, u"/src/2014/en"_s}) {
            const RuleImport import = must(SrdFolder(madeUpSrd() + level).read({}));
            QCOMPARE(import.sets.size(), 1);
            LW_VERIFY_CONTAINS(import.notes.value(0), u"not those of the release");
        }
        const TemporaryFolder folder;
        LW_VERIFY_CONTAINS(messageOf(SrdFolder(folder.path({})).read({})), u"not a copy of the 5e-database");
        for (const QFileInfo &file : QDir(madeUpSrd() + u"/src/2014/en"_s).entryInfoList(QDir::Files))
            folder.write(file.fileName(), must(readFile(file.filePath())));
        folder.write(u"5e-SRD-Spells.json"_s, "[{\"name\": ");
        LW_VERIFY_CONTAINS(messageOf(SrdFolder(folder.path({})).read({})), u"5e-SRD-Spells.json: ");
        QFile::remove(folder.path(u"5e-SRD-Spells.json"_s));
        LW_VERIFY_CONTAINS(messageOf(SrdFolder(folder.path({})).read({})),
                           u"5e-SRD-Spells.json: There is no such file");
    }

    void ownRulesAreUndoneAfterARestartAndBuiltInOnesRefuseChanges()
    {
        TemporaryLibrary library;
        const RuleId row =
            must(RuleEditing(*library.library)
                     .save({}, ownRule(RuleCategory::Combat, u"Flanking"_s, u"\uFEFFTwo\0sides."_s)));
        const Rule first = must(library->rules().get(row)).rule;
        QCOMPARE(first.content, u"\uFEFFTwo\0sides."_s);
        must(RuleEditing(*library.library)
                 .save(row, ownRule(RuleCategory::Rules, u"Pincers"_s, u"No."_s, u"House"_s)));
        QCOMPARE(kindOf(RuleEditing(*library.library).save(row, first, 1)), ErrorKind::Conflict);
        QCOMPARE(kindOf(RuleEditing(*library.library)
                            .save({}, ownRule(RuleCategory::Rules, u"pincers!"_s, {}, u"House"_s))),
                 ErrorKind::Conflict);
        must(RuleEditing(*library.library).remove({row}));
        LW_VERIFY_CONTAINS(messageOf(RuleEditing(*library.library).remove({RuleId(1)})), u"is built in");

        library.reopen();
        must(library->keepHouse());
        must(library->undo());
        QCOMPARE(must(library->undo()).rules, QList{row});
        QCOMPARE(must(library->rules().get(row)).rule, first);
    }

    void aPackGoesOutAndComesBackOnce()
    {
        const TemporaryLibrary from;
        const TemporaryLibrary to;
        const RuleSource pack = {Kind::Pack, u"Sea & Sky"_s};
        const RuleId row =
            must(RuleEditing(*from.library)
                     .save({}, ownRule(RuleCategory::Monsters, u"海蛇"_s, u"## Not a heading"_s, pack.pack)));
        const QString path = from.folder.path(u"pack.json"_s);
        QCOMPARE(must(RuleEditing::exportPack(*from.library, pack, path)), 1);
        QVERIFY(!RuleEditing::exportPack(*from.library, pack, from.path));
        for (int round = 0; round < 2; ++round)
            must(RuleEditing(*to.library).install(PackFile(path)));
        QCOMPARE(must(to->rules().of(pack)).size(), 1);
        QCOMPARE(must(to->rules().of(pack)).first().rule, must(from->rules().get(row)).rule);

        must(to->switchRuleSource(pack, false));
        QVERIFY(!ruleTitles(*to.library).contains(u"海蛇"));
        must(to->undo());
        QCOMPARE(must(to->rules().of(pack)).size(), 0);
    }

    void rulesBecomeEntriesThatAChatActivates()
    {
        const TemporaryLibrary library;
        RuleEditing editing(*library.library);
        QList<RuleId> rows;
        for (const QString &title : {u"Crossbow, light"_s, u"Wereseal, Seal Form"_s, u"Light"_s})
            rows.append(must(editing.save({}, ownRule(RuleCategory::Equipment, title, u"Text."_s))));
        const AddedRules added = must(addRulesToBook(*library.library, rows, {}));
        const Book book = must(library->loadBook(added.book));
        QCOMPARE(book.entries[1].content, u"## Wereseal, Seal Form\n\nText."_s);
        QCOMPARE(activatedNames(scan(book, {{.text = u"Two wereseals take flight."_s}})),
                 QStringList{u"Wereseal, Seal Form"_s});
        QCOMPARE(book.entries[0].keys.value(), (QStringList{u"light Crossbow"_s, u"light Crossbows"_s}));
        QCOMPARE(must(addRulesToBook(*library.library, rows, added.book)).present, 3);
    }

    void addingAnOwnVersionUpdatesOnlyAnEntryThatWasNotEdited()
    {
        const TemporaryLibrary library;
        const StoredRule builtIn =
            must(library->rules().find({Kind::QuickReference}, u"combat-critical-hits"_s)).value();
        const BookId book = must(addRulesToBook(*library.library, {builtIn.row}, {})).book;
        QCOMPARE(library.entry(library.idsIn(book).first()).keys.value().last(), u"Critical Hit"_s);
        const RuleId own =
            must(RuleEditing(*library.library)
                     .save({}, ownRule(RuleCategory::Combat, u"Critical Hits"_s, u"Triple."_s)));
        QCOMPARE(must(addRulesToBook(*library.library, {own}, book)).updated, 1);
        library.edit(library.idsIn(book).first(), EntryPatch().set(&Entry::content, u"Mine."_s));
        QCOMPARE(must(addRulesToBook(*library.library, {own}, book)).namesakes, 1);
        QCOMPARE(library.entry(library.idsIn(book).first()).content, u"Mine."_s);
    }

    void anOwnVersionOfOneNamesakeLeavesTheOthers()
    {
        const TemporaryLibrary library;
        RuleEditing editing(*library.library);
        must(editing.install(SrdFolder(madeUpSrd())));
        Rule mine = must(library->rules().find({Kind::Srd2014}, u"combat-range"_s))->rule;
        mine.source = {};
        const RuleId row = must(editing.save({}, mine));
        QCOMPARE(ruleTitles(*library.library).count(u"Range"_s), 2);
        mine.section.clear();
        must(editing.save(row, mine));
        QCOMPARE(ruleTitles(*library.library).count(u"Range"_s), 1);
    }

    void anImportReplacesOnlyNamesakesAndSaysSo()
    {
        const TemporaryLibrary library;
        RuleEditing editing(*library.library);
        const auto import = [&](const QByteArray &text) {
            return must(editing.install(PackFile(library.folder.write(u"house.md"_s, text)))).message;
        };
        import("## New\nOne.\n## Flanking\nYes.");
        StoredRule renamed = must(library->rules().of({Kind::Pack, u"house"_s})).first();
        renamed.rule.title = u"Fumbles"_s;
        must(editing.save(renamed.row, renamed.rule));
        LW_VERIFY_CONTAINS(import("## New\nTwo.\n## Flanking\nNo."),
                           u"replaced 1 rule that read differently: Flanking.");
        QCOMPARE(must(library->rules().get(renamed.row)).rule, renamed.rule);
    }
};

LW_REGISTER_TEST(TestRuleEditing);

} // namespace lorewright::test

#include "TestRuleEditing.moc"
