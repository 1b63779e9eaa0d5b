#include "ui/shell/Workspace.h"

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
{}

Workspace::~Workspace() = default;

} // namespace lorewright
