#pragma once

#include "storage/BookStore.h"
#include "storage/ChangeLog.h"
#include "storage/EntryStore.h"

namespace lorewright {

/// The stores of one connection.
struct Tables {
    explicit Tables(Database &connection)
        : database(connection)
        , books(connection)
        , entries(connection)
        , log(connection)
    {}

    Database &database;
    BookStore books;
    EntryStore entries;
    ChangeLog log;
};

} // namespace lorewright
