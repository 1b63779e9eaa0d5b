#pragma once

#include "core/Json.h"
#include "core/Result.h"

namespace lorewright {

/// The values of one row that a change displaced, and those that it wrote, by their stable names.
/// A name that only one side has was missing on the other.
struct Delta {
    Json displaced = Json::object();
    Json written = Json::object();

    static Delta between(const Json &before, const Json &after);
    /// From the two columns of a log record. A creation stores neither.
    static Result<Delta> fromColumns(const QByteArray &displaced, const QByteArray &written);

    bool isEmpty() const { return displaced.empty() && written.empty(); }
    Delta inverted() const { return {written, displaced}; }
    /// Whether `values` are still what this delta displaced.
    bool appliesTo(const Json &values) const;
    Json applyTo(Json values) const;
    /// One delta with the effect of this one and then `later`.
    Delta followedBy(const Delta &later) const;
};

} // namespace lorewright
