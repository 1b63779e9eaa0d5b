#pragma once

#include "bible/PropertyValue.h"

namespace lorewright {

/// The names of the root's properties.
namespace project_key {
inline constexpr QLatin1StringView language("language");
inline constexpr QLatin1StringView beliefs("agent_beliefs");
inline constexpr QLatin1StringView backlog("backlog");
} // namespace project_key

/// Work that is left for later.
struct BacklogItem {
    static constexpr int normalPriority = 20;

    QString description;
    int priority = normalPriority;
    QString type = QStringLiteral("other");
    Properties metadata = {};

    /// Reads today's form and NovelRAG's older ones. A priority can be "high", "normal" or "low".
    static BacklogItem from(const PropertyValue &value);
    PropertyValue toValue() const;

    bool operator==(const BacklogItem &) const = default;
};

/// What a bible keeps for its assistant.
struct ProjectNotes {
    QString language;
    QStringList beliefs;        ///< Standing constraints.
    QList<BacklogItem> backlog; ///< The highest priority first.

    static ProjectNotes of(const Properties &root);
    static PropertyValue valueOf(const QList<BacklogItem> &items);

    bool operator==(const ProjectNotes &) const = default;
};

} // namespace lorewright
