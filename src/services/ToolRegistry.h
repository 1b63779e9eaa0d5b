#pragma once

#include "llm/chat/ChatRequest.h"
#include "services/Tool.h"

namespace lorewright {

/// The tools that a model is offered. Whoever talks to a model calls them through this.
class ToolRegistry
{
public:
    /// One replaces an earlier one of the same name.
    void add(const QList<Tool> &tools);

    const QList<Tool> &tools() const { return m_tools; }
    QList<ToolSpec> specs() const;
    /// The error lists those that exist.
    Result<const Tool *> find(const QString &name) const;
    /// `arguments` are JSON as the model wrote it. An error's message tells it how to correct the call.
    Result<QString> call(const QString &name, const QByteArray &arguments,
                         const Progress &progress = {}) const;

private:
    QList<Tool> m_tools;
};

} // namespace lorewright
