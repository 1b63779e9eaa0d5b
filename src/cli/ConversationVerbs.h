#pragma once

#include "cli/Verb.h"

#include <QCoreApplication>

namespace lorewright {

/// `conversation list`
class ConversationListVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ConversationListVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// `conversation import`
class ConversationImportVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ConversationImportVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// `conversation export`
class ConversationExportVerb final : public Verb
{
    Q_DECLARE_TR_FUNCTIONS(lorewright::ConversationExportVerb)

public:
    Declaration declare() const override;
    Result<ExitCode> run(Invocation &call) const override;
};

/// By its title, or by its number as in "#12".
Result<ConversationId> conversationNamed(const Library &library, const QString &name);

} // namespace lorewright
