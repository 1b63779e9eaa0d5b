#include "formats/UidAllocator.h"

#include "core/Json.h"
#include "formats/LenientValues.h"

namespace lorewright {

std::optional<qint64> UidAllocator::wantedBy(const Json &id)
{
    const auto number = lenientNumber(id);
    const auto uid = number ? json::toInteger(*number) : std::nullopt;
    return uid >= 0 ? uid : std::nullopt;
}

void UidAllocator::expect(std::optional<qint64> wanted)
{
    m_next = std::max(m_next, wanted.value_or(-1) + 1);
    m_fileHasUids |= wanted.has_value();
}

qint64 UidAllocator::take(std::optional<qint64> wanted)
{
    if (!wanted || m_taken.contains(*wanted))
        return m_next++;
    m_taken.insert(*wanted);
    return *wanted;
}

} // namespace lorewright
