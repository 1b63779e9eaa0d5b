#pragma once

#include "chat/ChatLine.h"
#include "chat/TurnRecord.h"
#include "services/LibraryWorker.h"
#include "services/chat/KeyStore.h"
#include "services/chat/ModelSettings.h"

namespace lorewright {

class ChatEngine;
class LibrarySession;
class SearchService;
struct TurnAsk;
struct ChatSetup;

/// The model as a window uses it: its settings, its keys, and one reply at a time on the model's thread.
class ChatService : public QObject
{
    Q_OBJECT

public:
    /// A reply that is being written.
    struct Writing {
        ConversationId conversation;
        bool regenerates = false;
        ChatLine line = {};
        QString waitingFor = {};
    };

    ChatService(LibrarySession &session, const SearchService &search, QSettings &preferences);
    ~ChatService() override;

    KeyStore &keys() { return m_keys; }
    const ModelSettings &settings() const { return m_settings; }
    /// Stores them too, but for the key.
    void setSettings(const ModelSettings &settings);
    /// Null while there is none, or it is still being read.
    const std::shared_ptr<const Tokenizer> &tokenizer() const { return m_tokenizer; }

    const std::optional<Writing> &writing() const { return m_writing; }
    void reply(ConversationId conversation, bool regenerates);
    void stop() { m_reply.request_stop(); }
    /// It waits for a reply that is being written, and is cancelled by a new one.
    void preview(ConversationId conversation, const QString &unsent, QObject *context,
                 const std::function<void(const Result<TurnRecord> &)> &done);

    /// For asking a server about itself, which must not wait for a reply. The newest request for `latest`
    /// wins.
    template<class Work, class Done>
    void ask(JobHandle &latest, QObject *context, Work work, Done done)
    {
        m_asking.runLatest(latest, context, std::move(work), std::move(done));
    }

signals:
    void settingsChanged();
    void tokenizerChanged();
    void writingChanged();
    /// `problem` is empty unless the reply failed with nothing to show. `unsaved` is text that the library
    /// did not take.
    void finished(lorewright::ConversationId conversation, const QString &problem, const QString &unsaved);
    void failed(const QString &message);

private:
    void loadTokenizer();
    void withSetup(const std::function<void(const ChatSetup &)> &use);
    ChatEngine &engineFor(Library &library, const ChatSetup &setup);

    LibrarySession &m_session;
    const SearchService &m_search;
    QSettings &m_preferences;
    KeyStore m_keys;
    ModelSettings m_settings;
    std::shared_ptr<const Tokenizer> m_tokenizer;
    std::optional<Writing> m_writing;
    JobHandle m_reply;
    JobHandle m_preview;
    JobHandle m_loading;
    std::unique_ptr<ChatEngine> m_engine; ///< Only the model's thread touches it.
    Worker m_asking;
    LibraryWorker m_model;
};

} // namespace lorewright
