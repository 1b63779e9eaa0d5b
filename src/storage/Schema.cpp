#include "storage/Schema.h"

#include "core/Files.h"

namespace lorewright {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lorewright::Schema)
};

constexpr qint64 applicationId = 0x4C6F7265; // "Lore"

// Times are milliseconds since 1970, UTC. docs/architecture.md explains the states and the log.
Migration version1()
{
    return {
        R"(CREATE TABLE books (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            state TEXT NOT NULL, -- live, deleted, absent or staging
            name TEXT NOT NULL,
            description TEXT NOT NULL,
            scan_depth INTEGER,
            token_budget INTEGER,
            recursive_scanning INTEGER,
            enabled INTEGER NOT NULL,
            created_at INTEGER NOT NULL,
            last_modified INTEGER NOT NULL,
            client_id TEXT NOT NULL,
            version INTEGER NOT NULL,
            kept BLOB NOT NULL
        ) STRICT)",
        "CREATE UNIQUE INDEX books_name ON books (name) WHERE state = 'live'",
        "CREATE INDEX books_state ON books (state, enabled)",
        "CREATE VIRTUAL TABLE books_text USING fts5 (name, description, content = books, content_rowid = id)",

        R"(CREATE TABLE entries (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            book_id INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
            state TEXT NOT NULL, -- live or absent
            uid INTEGER NOT NULL,
            place INTEGER NOT NULL,
            -- From here to content_code_points: derived from fields and content, for lists.
            name TEXT NOT NULL,
            keys TEXT NOT NULL,
            enabled INTEGER NOT NULL,
            activation INTEGER NOT NULL,
            position INTEGER NOT NULL,
            depth INTEGER NOT NULL,
            role INTEGER NOT NULL,
            outlet TEXT NOT NULL,
            sort_order REAL NOT NULL,
            content_bytes INTEGER NOT NULL,
            content_code_points INTEGER NOT NULL,
            created_at INTEGER NOT NULL,
            last_modified INTEGER NOT NULL,
            client_id TEXT NOT NULL,
            version INTEGER NOT NULL,
            fields BLOB NOT NULL, -- JSON; its "content" is "" where the next column has the text
            content TEXT NOT NULL,
            member_order BLOB NOT NULL,
            kept BLOB NOT NULL
        ) STRICT)",
        "CREATE INDEX entries_book ON entries (book_id, place)",
        "CREATE UNIQUE INDEX entries_uid ON entries (book_id, uid) WHERE state = 'live'",
        "CREATE INDEX entries_kind ON entries (book_id, state, enabled, position)",
        "CREATE INDEX entries_absent ON entries (id) WHERE state = 'absent'",
        R"(CREATE VIRTUAL TABLE entries_text
            USING fts5 (name, keys, content, content = entries, content_rowid = id))",
        // Merging is left to housekeeping, so that it never stalls an edit.
        "INSERT INTO entries_text (entries_text, rank) VALUES ('automerge', 0), ('crisismerge', 128)",

        R"(CREATE TABLE steps (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            state TEXT NOT NULL, -- done, undone, abandoned or skipped
            label TEXT NOT NULL,
            merge_key TEXT,
            client_id TEXT NOT NULL,
            at INTEGER NOT NULL
        ) STRICT)",
        "CREATE INDEX steps_state ON steps (state)",

        R"(CREATE TABLE change_log (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            step_id INTEGER REFERENCES steps ON DELETE CASCADE,
            action TEXT NOT NULL, -- do, undo, redo, load or purge
            entity TEXT NOT NULL, -- book or entry
            entity_id INTEGER NOT NULL,
            book_id INTEGER NOT NULL,
            operation TEXT NOT NULL, -- create, update, move, delete or restore
            at INTEGER NOT NULL,
            client_id TEXT NOT NULL,
            version INTEGER NOT NULL,
            displaced BLOB,
            written BLOB
        ) STRICT)",
        "CREATE INDEX change_log_step ON change_log (step_id)",
        "CREATE INDEX change_log_entity ON change_log (entity, entity_id)",
        "CREATE INDEX change_log_book ON change_log (book_id)",

        "CREATE TABLE settings (name TEXT PRIMARY KEY, value ANY NOT NULL) STRICT",
    };
}

Migration version2()
{
    return {
        "CREATE TABLE files (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT",
        R"(CREATE TABLE characters (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL, -- derived from texts, for lists
            picture TEXT NOT NULL, -- this and container: a hash in files, or empty
            container TEXT NOT NULL,
            created_at INTEGER NOT NULL,
            last_modified INTEGER NOT NULL,
            client_id TEXT NOT NULL,
            version INTEGER NOT NULL,
            texts BLOB NOT NULL, -- JSON
            kept BLOB NOT NULL
        ) STRICT)",
        "ALTER TABLE books ADD COLUMN character_id INTEGER",
        "ALTER TABLE books ADD COLUMN fingerprint BLOB",
        "ALTER TABLE steps ADD COLUMN from_file INTEGER NOT NULL DEFAULT 0",
        "DROP INDEX books_name",
        "CREATE UNIQUE INDEX books_name ON books (name) WHERE state = 'live' AND character_id IS NULL",
        "CREATE UNIQUE INDEX books_character ON books (character_id) WHERE state = 'live'",

        R"(CREATE TABLE links (
            book_id INTEGER PRIMARY KEY REFERENCES books ON DELETE CASCADE,
            path TEXT NOT NULL,
            reviews INTEGER NOT NULL,
            salt TEXT NOT NULL,
            -- The rest, and link_entries, are what the book last had in common with its file.
            revision INTEGER NOT NULL,
            description TEXT NOT NULL,
            scan_depth INTEGER,
            token_budget INTEGER,
            recursive_scanning INTEGER
        ) STRICT)",
        R"(CREATE TABLE link_entries (
            book_id INTEGER NOT NULL REFERENCES links ON DELETE CASCADE,
            entry_id INTEGER NOT NULL, -- it may have been erased since
            uid INTEGER NOT NULL, -- in the file
            uuid TEXT NOT NULL,
            disputed TEXT NOT NULL,
            held INTEGER NOT NULL,
            new_in_file INTEGER NOT NULL,
            displaced BLOB,
            fields BLOB NOT NULL,
            kept BLOB NOT NULL,
            PRIMARY KEY (book_id, entry_id)
        ) STRICT)",
    };
}

Migration version3()
{
    return {
        "ALTER TABLE books ADD COLUMN extras BLOB", // JSON: folders, lore tests and muted checks.
        "ALTER TABLE books ADD COLUMN is_template INTEGER NOT NULL DEFAULT 0",
        "DROP INDEX books_name",
        R"(CREATE UNIQUE INDEX books_name ON books (name)
            WHERE state = 'live' AND character_id IS NULL AND NOT is_template)",
        // These two are derived from fields, for lists.
        "ALTER TABLE entries ADD COLUMN folder BLOB",
        "ALTER TABLE entries ADD COLUMN locked INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE links ADD COLUMN extras BLOB",
    };
}

Migration version4()
{
    // URIs and names are UTF-8 in blobs, which the driver leaves alone.
    return {
        R"(CREATE TABLE resources (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            state TEXT NOT NULL, -- live or absent
            parent_id INTEGER, -- the root has none, and the aspects have the root
            children_key BLOB NOT NULL,
            place REAL NOT NULL,
            resource_uri BLOB NOT NULL,
            name BLOB NOT NULL, -- this and folded_names: derived, for lists and for the filter
            folded_names BLOB NOT NULL,
            created_at INTEGER NOT NULL,
            last_modified INTEGER NOT NULL,
            client_id TEXT NOT NULL,
            version INTEGER NOT NULL,
            relations BLOB NOT NULL, -- this and properties: JSON
            properties BLOB NOT NULL
        ) STRICT)",
        "CREATE UNIQUE INDEX resources_uri ON resources (resource_uri) WHERE state = 'live'",
        "CREATE INDEX resources_list ON resources (state, parent_id, children_key, place)",
        R"(INSERT INTO resources VALUES
            (1, 'live', NULL, x'', 0, CAST('/' AS BLOB), x'', x'', 0, 0, '', 1, CAST('{}' AS BLOB), CAST('{}' AS BLOB)))",
        // These two are derived from the live resources.
        R"(CREATE TABLE resource_relations (
            target_uri BLOB NOT NULL,
            source_id INTEGER NOT NULL,
            PRIMARY KEY (target_uri, source_id)
        ) STRICT, WITHOUT ROWID)",
        R"(CREATE TABLE resource_names (
            head TEXT NOT NULL,
            resource_id INTEGER NOT NULL,
            name BLOB NOT NULL,
            PRIMARY KEY (head, resource_id, name)
        ) STRICT, WITHOUT ROWID)",
        R"(CREATE TABLE publications (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            state TEXT NOT NULL, -- live or absent
            resource_id INTEGER NOT NULL,
            book_id INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
            entry_id INTEGER, -- none for the rule that publishes a resource; else it may have been erased since
            version INTEGER NOT NULL,
            fields BLOB NOT NULL -- JSON
        ) STRICT)",
        "CREATE INDEX publications_resource ON publications (resource_id)",
        "CREATE INDEX publications_book ON publications (book_id)",
        "CREATE INDEX publications_entry ON publications (entry_id)",
    };
}

/// What TextIndex needs for one kind of row. `texts` gives the columns name, keys and content, and `changed`
/// says whether an update has altered them.
Migration indexedInVersion5(int kind, const std::string &table, const std::string &texts,
                            const std::string &changed)
{
    const std::string number = std::to_string(kind);
    const std::string note = " old.id <= (SELECT through FROM text_indexed WHERE kind = " + number
                             + ") AND NOT EXISTS (SELECT 1 FROM text_outdated WHERE kind = " + number
                             + " AND id = old.id) BEGIN INSERT INTO text_outdated SELECT " + number
                             + ", * FROM " + table + "_to_index WHERE id = old.id; END";
    Migration statements = {
        "INSERT INTO text_indexed VALUES (" + number + ", '" + table + "', 0)",
        "CREATE VIEW " + table + "_to_index (id, name, keys, content) AS SELECT id, " + texts + " FROM "
            + table,
        "CREATE TRIGGER " + table + "_changing BEFORE UPDATE ON " + table + " WHEN (" + changed + ") AND"
            + note,
        "CREATE TRIGGER " + table + "_going BEFORE DELETE ON " + table + " WHEN" + note,
    };
    const auto addIndex = [&](const std::string &name, const std::string &lastColumn) {
        statements.push_back(
            "CREATE VIRTUAL TABLE " + name + " USING fts5 (name, keys, " + lastColumn
            + R"(, content = '', tokenize = "unicode61 remove_diacritics 2 categories 'L* N* M* Co'"))");
        statements.push_back("CREATE VIRTUAL TABLE " + name + "_words USING fts5vocab (" + name + ", row)");
        // Merging is left to housekeeping, so that it never stalls an edit.
        statements.push_back("INSERT INTO " + name + " (" + name
                             + ", rank) VALUES ('automerge', 0), ('crisismerge', 128)");
    };
    addIndex(table + "_text", "content");
    if (table != "rules")
        addIndex(table + "_names", "whole");
    return statements;
}

Migration version5()
{
    Migration statements = {
        R"(CREATE TABLE rules (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            state TEXT NOT NULL, -- live or absent
            version INTEGER NOT NULL,
            source TEXT NOT NULL, -- quick, 2014, 2024, or pack: and a name
            slug TEXT NOT NULL,
            category INTEGER NOT NULL,
            title TEXT NOT NULL,
            section TEXT NOT NULL,
            spell_level INTEGER, -- from here to content_length: derived from content, for lists
            classes TEXT NOT NULL, -- this and keywords: one to a line
            challenge REAL,
            content_length INTEGER NOT NULL,
            keywords TEXT NOT NULL,
            content TEXT NOT NULL
        ) STRICT)",
        "CREATE TABLE rule_sources_off (source TEXT PRIMARY KEY) STRICT, WITHOUT ROWID",
        "INSERT INTO rule_sources_off VALUES ('2024')",

        "CREATE INDEX entries_search ON entries (id, book_id, position, state) WHERE state = 'live'",
        "DROP TABLE books_text",
        "DROP TABLE entries_text",
        // The rows of a table are indexed up to an id, but for those whose indexed text is in text_outdated.
        R"(CREATE TABLE text_indexed (kind INTEGER PRIMARY KEY, name TEXT NOT NULL, through INTEGER NOT NULL) STRICT)",
        R"(CREATE TABLE text_outdated (
            kind INTEGER NOT NULL,
            id INTEGER NOT NULL,
            name ANY,
            keys ANY,
            content ANY,
            PRIMARY KEY (kind, id)
        ) STRICT)",
        R"(CREATE VIEW text_behind AS SELECT kind FROM text_indexed
            WHERE through < (SELECT seq FROM sqlite_sequence WHERE name = text_indexed.name)
                OR EXISTS (SELECT 1 FROM text_outdated WHERE kind = text_indexed.kind))",
    };
    const auto add = [&](const Migration &more) {
        statements.insert(statements.end(), more.begin(), more.end());
    };
    add(indexedInVersion5(0, "books",
                          "name, (SELECT name FROM characters WHERE id = character_id), description",
                          "(old.name, old.description, old.character_id) IS NOT (new.name, new.description, "
                          "new.character_id)"));
    add(indexedInVersion5(1, "entries", "name, keys, content",
                          "(old.name, old.keys, old.content) <> (new.name, new.keys, new.content)"));
    // Versions of SQLite differ in what they make of a NUL and of a fraction, so neither is indexed.
    add(indexedInVersion5(2, "resources", R"(name, folded_names, (SELECT group_concat(atom, char(10))
            FROM json_tree(replace('[' || CAST(properties AS TEXT) || ',' || CAST(relations AS TEXT) || ']', '\u0000', '\u0020'))
            WHERE type IN ('text', 'integer') AND key IS NOT 'hash' AND instr(fullkey, 'secret_properties') = 0))",
                          "(old.name, old.folded_names, old.properties, old.relations) <> (new.name, "
                          "new.folded_names, new.properties, new.relations)"));
    add(indexedInVersion5(3, "rules", "title, keywords || char(10) || section, content",
                          "(old.title, old.keywords, old.section, old.content) <> (new.title, new.keywords, "
                          "new.section, new.content)"));
    // A book is found by its character's name too.
    const std::string noteBooks =
        R"( ON characters BEGIN INSERT OR IGNORE INTO text_outdated SELECT 0, * FROM books_to_index
        WHERE id IN (SELECT id FROM books WHERE character_id = old.id)
            AND id <= (SELECT through FROM text_indexed WHERE kind = 0); END)";
    add({"CREATE TRIGGER characters_changing BEFORE UPDATE OF name" + noteBooks,
         "CREATE TRIGGER characters_going BEFORE DELETE" + noteBooks,
         "CREATE VIRTUAL TABLE rules_text_places USING fts5vocab (rules_text, instance)"});
    return statements;
}

Migration version6()
{
    return {
        "ALTER TABLE entries ADD COLUMN uses_meaning INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE entries ADD COLUMN has_stages INTEGER NOT NULL DEFAULT 0",
        R"(CREATE TABLE conversations (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            state TEXT NOT NULL, -- live or absent
            version INTEGER NOT NULL,
            fields BLOB NOT NULL,
            kept BLOB NOT NULL,
            last_active INTEGER NOT NULL DEFAULT 0, -- from here on: not part of the history
            turns INTEGER NOT NULL DEFAULT 0,
            timers BLOB,
            draft TEXT NOT NULL DEFAULT ''
        ) STRICT)",
        R"(CREATE TABLE chat_messages (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            conversation_id INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
            place INTEGER NOT NULL, -- alternatives share it, and one of them is chosen
            chosen INTEGER NOT NULL,
            state TEXT NOT NULL, -- live or absent
            version INTEGER NOT NULL,
            speaker INTEGER NOT NULL,
            name TEXT,
            hidden INTEGER NOT NULL,
            created_at INTEGER NOT NULL,
            text TEXT NOT NULL,
            details BLOB NOT NULL,
            kept BLOB NOT NULL
        ) STRICT)",
        "CREATE INDEX chat_messages_place ON chat_messages (conversation_id, place, chosen, state)",
        R"(CREATE VIEW chat_messages_shown AS SELECT * FROM chat_messages m WHERE chosen AND NOT EXISTS
            (SELECT 1 FROM chat_messages WHERE conversation_id = m.conversation_id AND place = m.place AND state <> 'live'))",
        R"(CREATE TABLE turn_records (
            message_id INTEGER PRIMARY KEY REFERENCES chat_messages ON DELETE CASCADE,
            books TEXT NOT NULL, -- a JSON list of those that it quotes
            record BLOB NOT NULL -- JSON, through qCompress
        ) STRICT)",
        R"(CREATE TRIGGER books_leaving_records AFTER DELETE ON books BEGIN
            DELETE FROM turn_records WHERE old.id IN (SELECT value FROM json_each(turn_records.books)); END)",
        R"(CREATE TABLE book_usage (
            book_id INTEGER PRIMARY KEY REFERENCES books ON DELETE CASCADE,
            turns INTEGER NOT NULL
        ) STRICT)",
        R"(CREATE TABLE entry_usage (
            entry_id INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
            activations INTEGER NOT NULL
        ) STRICT)",
    };
}

Migration version7()
{
    return {
        R"(CREATE TABLE proposals (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            status INTEGER NOT NULL, -- 0 pending, 1 accepted, 2 rejected
            version INTEGER NOT NULL,
            book_id INTEGER REFERENCES books ON DELETE CASCADE,
            at INTEGER NOT NULL,
            body BLOB NOT NULL
        ) STRICT)",
        "CREATE INDEX proposals_status ON proposals (status)",
        R"(CREATE TABLE books_open_to_models (
            book_id INTEGER PRIMARY KEY REFERENCES books ON DELETE CASCADE
        ) STRICT)",
        R"(CREATE TABLE assistant_exchanges (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            at INTEGER NOT NULL,
            status TEXT NOT NULL,
            request TEXT NOT NULL,
            response TEXT NOT NULL
        ) STRICT)",
        R"(CREATE TABLE model_calls (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            at INTEGER NOT NULL,
            phase TEXT NOT NULL,
            milliseconds INTEGER NOT NULL,
            prompt_tokens INTEGER NOT NULL,
            reply_tokens INTEGER NOT NULL,
            problem TEXT NOT NULL,
            prompt TEXT NOT NULL,
            reply TEXT NOT NULL
        ) STRICT)",
    };
}

Result<qint64> checkedVersion(Database &database, const QString &path, qint64 newest)
{
    LW_TRY(const qint64 owner, database.integer("PRAGMA application_id"));
    LW_TRY(const qint64 version, database.integer("PRAGMA user_version"));
    LW_TRY(const qint64 objects, database.integer("SELECT count(*) FROM sqlite_schema"));
    if (owner != applicationId && (owner != 0 || version != 0 || objects != 0))
        return failure(aboutFile(path, {ErrorKind::Input, Text::tr("This is not a Lorewright library.")}));
    if (version > newest || version < 0) {
        return failure(
            aboutFile(path, {ErrorKind::Input,
                             Text::tr("A newer Lorewright wrote this library (format %1; this one reads "
                                      "up to %2). Update Lorewright to open it.")
                                 .arg(version)
                                 .arg(newest)}));
    }
    return version;
}

} // namespace

std::span<const Migration> libraryMigrations()
{
    static const std::array migrations = {version1(), version2(), version3(), version4(),
                                          version5(), version6(), version7()};
    return migrations;
}

Result<qint64> schemaVersion(Database &database, const QString &path)
{
    Result<qint64> version = 0;
    LW_CHECK(database.read([&] {
        version = checkedVersion(database, path, std::ssize(libraryMigrations()));
        return version.map([](qint64) {});
    }));
    return version;
}

Result<> migrate(Database &database, const QString &path, std::span<const Migration> migrations)
{
    const qint64 newest = std::ssize(migrations);
    qint64 found = 0;
    const auto check = [&]() -> Result<> {
        LW_TRY(found, checkedVersion(database, path, newest));
        return {};
    };
    LW_CHECK(database.read(check));
    if (found == newest)
        return {};

    return database.write([&]() -> Result<> {
        LW_CHECK(check()); // Another process may have migrated it in the meantime.
        for (const Migration &migration : migrations.subspan(size_t(found))) {
            for (const std::string &statement : migration)
                LW_CHECK(database.run(statement));
        }
        LW_CHECK(database.run("PRAGMA application_id = " + std::to_string(applicationId)));
        return database.run("PRAGMA user_version = " + std::to_string(newest));
    });
}

} // namespace lorewright
