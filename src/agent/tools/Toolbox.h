#pragma once

#include "services/ToolRegistry.h"
#include "services/ToolRuntime.h"
#include "services/review/Proposing.h"

namespace lorewright {

class LibrarySearch;
class ModelCalls;
class ResourceContext;

/// The key in ToolRuntime::progress of what became of each proposal, in words for the author.
inline constexpr QLatin1StringView proposalsKey("proposals");

/// What tools work with. It must outlive them.
struct ToolContext {
    Proposing &proposing;
    LibrarySearch &search;
    /// Null for a client that is a model itself. The tools that write then take finished content.
    ModelCalls *model = nullptr;
    ResourceContext *resources = nullptr; ///< Set if `model` is.
    int drafts = 1;
    bool isThorough = false;

    /// The resources in view, for a tool's own prompts.
    Result<QString> segments() const;
    /// Lets the channel review them, and says what has become of each.
    Result<QString> submit(const QList<Proposal> &proposals, ToolRuntime &runtime) const;
};

/// The resource tools, the lorebook tools and the four rule lookups.
ToolRegistry allTools(const ToolContext &context);

QList<Tool> bibleTools(const ToolContext &context);
Tool resourceWriteTool(const ToolContext &context);
QList<Tool> entryTools(const ToolContext &context);

/// The entries of the open books that fit a query best, a line each.
Result<QString> searchEntries(const ToolContext &context, const QString &query, const QString &book,
                              qsizetype limit, const Progress &progress);
/// On one line.
QString textOf(const Json &value);

} // namespace lorewright
