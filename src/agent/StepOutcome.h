#pragma once

#include "services/ToolRuntime.h"

#include <QDateTime>

namespace lorewright {

struct StepDefinition {
    int stepId = 0;
    QString tool;
    QByteArray parameters; ///< A JSON object.
    QString reason;
};

struct StepOutcome {
    enum class Status { Success, Failed, Skipped };

    StepDefinition action;
    Status status = Status::Success;
    QStringList results = {};
    QString errorMessage = {};
    QDateTime startedAt = QDateTime::currentDateTimeUtc();
    QDateTime completedAt = {};
    QList<TriggeredAction> triggeredActions = {};
    QList<BacklogItem> backlogItems = {};
    QMap<QString, QStringList> progress = {};

    /// "SUCCESS", "FAILED" or "SKIPPED".
    QString statusId() const
    {
        return QStringList{QStringLiteral("SUCCESS"), QStringLiteral("FAILED"), QStringLiteral("SKIPPED")}.at(
            int(status));
    }
    QString text() const { return status == Status::Failed ? errorMessage : results.join(u'\n'); }
};

} // namespace lorewright
