#include "storage/Records.h"

#include <array>

namespace lorewright {

namespace {

constexpr std::array stateNames = {"live", "deleted", "absent", "staging"};

} // namespace

QLatin1StringView rowStateName(RowState state)
{
    return QLatin1StringView(stateNames[size_t(state)]);
}

RowState rowStateFromName(QStringView name)
{
    for (const RowState state : {RowState::Live, RowState::Deleted, RowState::Staging}) {
        if (name == rowStateName(state))
            return state;
    }
    return RowState::Absent;
}

} // namespace lorewright
