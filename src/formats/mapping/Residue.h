#pragma once

#include "core/Json.h"

#include <functional>

namespace lorewright {

/// What an entry's source item had that its mapping would not write by itself: members without a field here,
/// and the source's own way to spell those with one. It travels in the entry's
/// `extensions.lorewright.source`.
struct Residue {
    QString origin;
    QStringList spellings; ///< See ItemWriter::spellings.
    Json values = Json::object();
    /// For some of the values, what the mapping wrote instead. They hold only while it still writes that.
    Json insteadOf = Json::object();

    /// Takes it out of an entry's kept members.
    static Residue takeFrom(Json &kept);
    void storeIn(Json &kept) const;

    /// The members of `source` that `written` lacks or has otherwise, followed into objects that both have.
    static Json between(const Json &source, const Json &written);

    /// Lays over `written` every value with which the item is still `acceptable`. A value that an edit has
    /// outdated would change how the item reads, and so stays out.
    Json restore(Json written, const std::function<bool(const Json &item)> &acceptable) const;
};

} // namespace lorewright
