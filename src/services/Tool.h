#pragma once

#include "core/JsonFwd.h"
#include "core/Progress.h"

namespace lorewright {

struct ToolRuntime;

/// Something that a model can call.
struct Tool {
    /// A text that it must be given.
    struct Parameter {
        QString name;
        QString description;
    };

    QString name;
    QString description;
    QList<Parameter> parameters;
    /// Gets a value for each parameter, in their order. None is blank.
    std::function<Result<QString>(const QStringList &values, const Progress &)> run;

    // A tool with other arguments than texts has these in place of the two above.
    QByteArray inputSchema = {};
    /// Gets arguments that follow the schema, without those that are null.
    std::function<Result<QString>(const Json &arguments, ToolRuntime &)> runWith = {};

    QString prerequisites = {};
    QString outputDescription = {};
    bool writes = false; ///< It makes proposals.

    /// A JSON Schema of its arguments.
    Json schema() const;
    /// An error's message tells the model how to correct the call.
    Result<QString> call(const Json &arguments, const Progress &progress = {}) const;
    Result<QString> call(const Json &arguments, ToolRuntime &runtime) const;
};

} // namespace lorewright
