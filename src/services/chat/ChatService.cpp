#include "services/chat/ChatService.h"

#include "core/Literals.h"
#include "lore/tokens/Tokenizer.h"
#include "services/LibrarySession.h"
#include "services/chat/ChatEngine.h"
#include "services/search/SearchService.h"

namespace lorewright {

ChatService::ChatService(LibrarySession &session, const SearchService &search, QSettings &preferences)
    : m_session(session)
    , m_search(search)
    , m_preferences(preferences)
    , m_keys(preferences)
    , m_settings(ModelSettings::load(preferences))
    , m_asking(u"asking"_s)
    , m_model(u"model"_s, session.library().path(), session.library().clientId())
{
    m_model.finishWith([this](Library &) { m_engine.reset(); });
    connect(&m_keys, &KeyStore::failed, this, &ChatService::failed);
    if (!m_settings.tokenizerPath.isEmpty())
        loadTokenizer();
}

ChatService::~ChatService() = default;

void ChatService::setSettings(const ModelSettings &settings)
{
    const bool hasOtherTokenizer =
        std::exchange(m_settings, settings).tokenizerPath != settings.tokenizerPath;
    settings.save(m_preferences);
    if (hasOtherTokenizer || (!m_tokenizer && !settings.tokenizerPath.isEmpty()))
        loadTokenizer();
    emit settingsChanged();
}

void ChatService::loadTokenizer()
{
    using Loaded = Result<std::shared_ptr<const Tokenizer>>;
    ask(
        m_loading, this,
        [path = m_settings.tokenizerPath](const Progress &) {
            return path.isEmpty() ? Loaded() : Tokenizer::load(path);
        },
        [this](const Loaded &loaded) {
            if (!loaded)
                emit failed(tr("Tokens are estimated, because the tokenizer cannot be used. %1")
                                .arg(loaded.error().message));
            m_tokenizer = loaded.value_or(nullptr);
            emit tokenizerChanged();
        });
}

void ChatService::withSetup(const std::function<void(const ChatSetup &)> &use)
{
    m_keys.fetch(m_settings.server, this, [this, use, model = m_settings](const QString &key) {
        ChatSetup setup = {model, m_search.settings(), m_tokenizer};
        setup.model.server.key = key;
        use(setup);
    });
}

ChatEngine &ChatService::engineFor(Library &library, const ChatSetup &setup)
{
    if (!m_engine || m_engine->setup() != setup)
        m_engine = std::make_unique<ChatEngine>(library, setup);
    return *m_engine;
}

void ChatService::reply(ConversationId conversation, bool regenerates)
{
    if (m_writing)
        return;
    m_writing = {conversation, regenerates, {{Speaker::Assistant}}};
    m_preview.request_stop();
    m_reply = {};
    emit writingChanged();

    const auto tell = [this](auto update) {
        QMetaObject::invokeMethod(this, [this, update] {
            update(m_writing.value());
            emit writingChanged();
        });
    };
    const ChatEngine::Listener listener = {
        [tell](const ChatLine &line) {
            tell([line](Writing &writing) {
                writing.line = line;
                writing.waitingFor.clear();
            });
        },
        [tell](const QString &reason) { tell([reason](Writing &writing) { writing.waitingFor = reason; }); }};
    const auto finish = [this, conversation](const Result<TurnOutcome> &outcome) {
        const QString written = std::exchange(m_writing, {}).value_or(Writing()).line.message.text;
        QString problem;
        if (!outcome && outcome.error().kind != ErrorKind::Cancelled)
            problem = outcome.error().message;
        else if (outcome && outcome->problem && !outcome->line.id.isValid()
                 && outcome->problem->kind != ChatProblem::Kind::Stopped)
            problem = outcome->problem->message;
        if (outcome && outcome->unsaved)
            problem = outcome->unsaved->message;
        m_session.noticeOtherWriters();
        emit writingChanged();
        emit finished(conversation, problem, outcome && !outcome->unsaved ? QString() : written);
    };
    withSetup([=, this](const ChatSetup &setup) {
        m_model.run(
            this,
            [=, this](Library &library, const Progress &progress) {
                return engineFor(library, setup).reply({conversation, regenerates}, listener, progress);
            },
            finish, m_reply);
    });
}

void ChatService::preview(ConversationId conversation, const QString &unsent, QObject *context,
                          const std::function<void(const Result<TurnRecord> &)> &done)
{
    m_preview = {};
    withSetup([=, this, receiver = QPointer(context), job = m_preview](const ChatSetup &setup) {
        m_model.run(
            receiver,
            [=, this](Library &library, const Progress &progress) {
                return engineFor(library, setup).preview({conversation, false, unsent}, progress);
            },
            done, job);
    });
}

} // namespace lorewright
