#include "cli/ConversationVerbs.h"

#include "core/Json.h"
#include "core/Literals.h"
#include "services/chat/ConversationEditing.h"
#include "storage/ConversationStore.h"

namespace lorewright {

Result<ConversationId> conversationNamed(const Library &library, const QString &name)
{
    LW_TRY(QList<ConversationSummary> all, library.conversations().list());
    all.removeIf([&](const ConversationSummary &each) {
        return each.title != name && u"#%1"_s.arg(each.id.value()) != name;
    });
    if (all.size() == 1)
        return all.first().id;
    return failure(
        all.isEmpty() ? ErrorKind::NotFound : ErrorKind::Input,
        (all.isEmpty()
             ? ConversationListVerb::tr(
                   "The library has no conversation named “%1”. The verb “conversation list” lists them.")
             : ConversationListVerb::tr(
                   "Several conversations are named “%1”. Name one by its number from “conversation list”."))
            .arg(name));
}

Verb::Declaration ConversationListVerb::declare() const
{
    return {u"conversation list"_s, {}, tr("List the library’s conversations."), 0, 0, {}};
}

Result<ExitCode> ConversationListVerb::run(Invocation &call) const
{
    LW_TRY(const Library *library, call.library());
    LW_TRY(const QList<ConversationSummary> all, library->conversations().list());
    Json list = Json::array();
    for (const ConversationSummary &each : all) {
        list.push_back({{"id", each.id.value()},
                        {"title", json::fromText(each.title)},
                        {"character", json::fromText(each.characterName)},
                        {"messages", each.messages}});
        if (!call.wantsJson())
            call.print(tr("#%1 %2 (%Ln message(s))", nullptr, int(each.messages))
                           .arg(QString::number(each.id.value()), each.title));
    }
    if (call.wantsJson())
        call.print(list);
    return ExitCode::Done;
}

Verb::Declaration ConversationImportVerb::declare() const
{
    return {u"conversation import"_s, tr("FILE"), tr("Add a SillyTavern chat log to the library."), 1, 1, {}};
}

Result<ExitCode> ConversationImportVerb::run(Invocation &call) const
{
    LW_TRY(Library * library, call.library());
    LW_TRY(const auto imported, ConversationEditing(*library).importLog(call.arguments().first()));
    if (call.wantsJson()) {
        call.print(Json{{"id", imported.id.value()}, {"report", reportToJson(imported.report)}});
    } else {
        call.print(tr("Imported as conversation #%1.").arg(imported.id.value()));
        call.print(imported.report);
    }
    return ExitCode::Done;
}

Verb::Declaration ConversationExportVerb::declare() const
{
    return {u"conversation export"_s,
            tr("CONVERSATION FILE"),
            tr("Write a conversation as a SillyTavern chat log."),
            2,
            2,
            {}};
}

Result<ExitCode> ConversationExportVerb::run(Invocation &call) const
{
    LW_TRY(Library * library, call.library(Invocation::IfMissing::Refuse));
    LW_TRY(const ConversationId id, conversationNamed(*library, call.arguments().first()));
    LW_TRY(const Report report, ConversationEditing(*library).exportLog(id, call.arguments().last()));
    if (call.wantsJson())
        call.print(Json{{"report", reportToJson(report)}});
    else
        call.print(report);
    return ExitCode::Done;
}

} // namespace lorewright
