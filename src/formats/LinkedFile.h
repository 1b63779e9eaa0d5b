#pragma once

#include "analysis/SharedBook.h"
#include "core/Result.h"

/// The world file of a linked book. An entry's uuid travels in its `extensions.lorewright`.

namespace lorewright::linked_file {

/// Refuses any other format, since only this one holds every field and tells its entries apart.
Result<SharedBook> read(const QByteArray &bytes);
QByteArray write(const SharedBook &book);

/// The entry as a merge compares it: with its uuid apart, and without the values of Chub's twins.
SharedEntry share(Entry entry);

} // namespace lorewright::linked_file
