#pragma once

#include "storage/BookStore.h"
#include "storage/ChangeLog.h"
#include "storage/CharacterStore.h"
#include "storage/EntryStore.h"
#include "storage/LinkStore.h"
#include "storage/PublishingStore.h"
#include "storage/ResourceStore.h"

namespace lorewright {

/// The stores of one connection.
struct Tables {
    explicit Tables(Database &connection)
        : database(connection)
        , books(connection)
        , entries(connection)
        , characters(connection)
        , links(connection)
        , resources(connection)
        , publications(connection)
        , publishedEntries(connection)
        , log(connection)
    {}

    Database &database;
    BookStore books;
    EntryStore entries;
    CharacterStore characters;
    LinkStore links;
    ResourceStore resources;
    PublishingStore<Publication> publications;
    PublishingStore<PublishedEntry> publishedEntries;
    ChangeLog log;
};

} // namespace lorewright
