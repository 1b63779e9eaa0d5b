#include "storage/EntryLock.h"

#include "storage/Change.h"

namespace lorewright {

Result<> checkUnlocked(const Entry &entry)
{
    if (entry.locked.value())
        return failure(ErrorKind::Conflict,
                       Change::tr("“%1” is locked, so a model cannot change it.").arg(entry.displayName()));
    return {};
}

} // namespace lorewright
