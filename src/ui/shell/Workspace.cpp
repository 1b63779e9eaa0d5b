#include "ui/shell/Workspace.h"

#include "services/chat/ChatService.h"
#include "services/search/SearchService.h"

namespace lorewright {

Workspace::Workspace(std::unique_ptr<LibrarySession> open, ActionRegistry &registry, Notices &messages,
                     UserPrompts &questions, QSettings &settings)
    : session(std::move(open))
    , actions(registry)
    , notices(messages)
    , prompts(questions)
    , preferences(settings)
    , search(std::make_unique<SearchService>(*session, settings))
    , chat(std::make_unique<ChatService>(*session, *search, settings))
{
    QObject::connect(chat.get(), &ChatService::failed, chat.get(),
                     [this](const QString &message) { notices.showProblem({message}, message); });
    QObject::connect(chat.get(), &ChatService::tokenizerChanged, &bench,
                     [this] { bench.setTokenizer(chat->tokenizer()); });
    QObject::connect(search.get(), &SearchService::settingsChanged, &bench,
                     [this] { bench.setEmbedder(search->settings()); });
    bench.setEmbedder(search->settings());
    if (search->settings().kind == EmbedderSettings::Kind::Server)
        chat->keys().fetch(search->settings().server, search.get(),
                           [this, asked = search->settings()](const QString &key) {
                               if (search->settings() == asked)
                                   search->setKey(key);
                           });
}

Workspace::~Workspace() = default;

} // namespace lorewright
