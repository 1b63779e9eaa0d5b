#include "core/JsonReader.h"
#include "formats/ChatFile.h"
#include "formats/InstalledSettings.h"
#include "support/FileChecks.h"
#include "support/Fixtures.h"

#include <QCryptographicHash>

namespace lorewright::test {

class TestInstallationFiles : public QObject
{
    Q_OBJECT

private slots:
    void aChatLogGivesItsMessagesAndGoesBack()
    {
        const ChatLog log = must(ChatLog::parse(
            "\xEF\xBB\xBF"
            R"({"user_name":"unused","character_name":"unused","chat_metadata":{"world_info":"Coast"}})"
            "\r\n\r\n"
            R"({"name":"Ilse","mes":{"message":"Welcome."},"swipes":["a"],"send_date":0})"
            "\r\n{broken\r\n"
            R"({"name":"Ada","is_user":true,"is_system":true,"mes":"Hidden."})"
            "\r\n"
            R"({"name":"Odo","is_user":true,"mes":"Hello."})"));
        QCOMPARE(log.messages(), (QList<Message>{{Speaker::Assistant, u"Welcome."_s, u"Ilse"_s},
                                                 {Speaker::User, u"Hidden."_s, u"Ada"_s, true},
                                                 {Speaker::User, u"Hello."_s, u"Odo"_s}}));
        QCOMPARE((QStringList{log.userName, log.characterName, log.bookName}),
                 (QStringList{u"Odo"_s, u"Ilse"_s, u"Coast"_s}));
        LW_VERIFY_CONTAINS(messagesOf(log.report), u"Line 4 cannot be read");

        QCOMPARE(
            log.write().split('\n').at(1),
            R"({"name":"Ilse","is_user":false,"is_system":false,"send_date":"1970-01-01T00:00:00.000Z","mes":"Welcome.","extra":{},"swipes":["a"]})");
        QCOMPARE(must(ChatLog::parse(log.write())).messages(), log.messages());
        LW_VERIFY_CONTAINS(messageOf(readBook(log.write())), u"This is a chat log");
    }

    void theRealChatLogHasItsRecordedFacts()
    {
        LW_NEEDS_SHARED_DATA();
        QFile manifest(sharedPath(u"corpus/manifest.json"_s));
        QVERIFY(manifest.open(QIODevice::ReadOnly));
        const Json files = must(json::parse(manifest.readAll())).at("files");
        const Json &chat = *std::find_if(files.begin(), files.end(),
                                         [](const Json &file) { return file.at("format") == "chat"; });
        QByteArrayList texts;
        for (const Message &message :
             must(readChatFile(sharedPath(u"corpus/"_s + *json::toText(chat.at("path"))))))
            texts.append(message.text.toUtf8());
        QCOMPARE(chat.at("expected").at("messages"), texts.size());
        QCOMPARE(
            chat.at("expected").at("text_sha256"),
            QCryptographicHash::hash(texts.join('\n'), QCryptographicHash::Sha256).toHex().toStdString());
    }

    void settingsAreThoseOfTheInstallation()
    {
        const auto read = [](const QByteArray &text) {
            return must(InstalledSettings::fromJson(must(json::parse(text))));
        };
        const InstalledSettings settings =
            read(R"({"main_api": "openai", "max_context": 2048, "amount_gen": 48,
            "oai_settings": {"openai_max_context": 32000, "openai_max_tokens": "2000"}, "world_info_settings": {
            "world_info": {"globalSelect": ["Coast"]}, "world_info_depth": 6, "world_info_budget": 10, "world_info_budget_cap": 900,
            "world_info_include_names": false, "world_info_recursive": false, "world_info_case_sensitive": true,
            "world_info_match_whole_words": false, "world_info_min_activations": 3, "world_info_min_activations_depth_max": 8,
            "world_info_use_group_scoring": true, "world_info_max_recursion_steps": 4, "world_info_character_strategy": 2}})");
        QCOMPARE(settings.scan, (SillyTavernSettings{6, false, true, false, false, 4, 3, 8, true,
                                                     InsertionStrategy::GlobalFirst, 30000, 10, 900}));
        QCOMPARE(settings.globalBooks, QStringList{u"Coast"_s});

        const InstalledSettings sparse = read(R"({"main_api": "kobold", "max_context": 2048, "amount_gen": 48,
            "world_info_settings": {"world_info_depth": "deep"}})");
        QCOMPARE(sparse.scan, (SillyTavernSettings{.maxContext = 2000}));
        QCOMPARE(codesOf(sparse.report), QStringList{u"type-repaired"_s});
        LW_VERIFY_CONTAINS(messageOf(InstalledSettings::fromJson(Json::object())),
                           u"not SillyTavern’s settings.json");
    }
};

LW_REGISTER_TEST(TestInstallationFiles);

} // namespace lorewright::test

#include "TestInstallationFiles.moc"
