#pragma once

#include "core/JsonFwd.h"

#include <QSet>

#include <optional>

namespace lorewright {

/// Hands out the uids of a file: the first holder keeps its own, and the others follow the highest.
class UidAllocator
{
public:
    /// The uid that a file's value asks for, if it is a valid one.
    static std::optional<qint64> wantedBy(const Json &id);

    /// Call this for every entry before the first take().
    void expect(std::optional<qint64> wanted);
    qint64 take(std::optional<qint64> wanted);
    bool fileHasUids() const { return m_fileHasUids; }

private:
    QSet<qint64> m_taken;
    qint64 m_next = 0;
    bool m_fileHasUids = false;
};

} // namespace lorewright
