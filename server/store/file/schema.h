// The tables, indexes, views and triggers that a realm's file has. For the files of store/ alone.
#pragma once

#include "store/sql.h"

// Of schema.sql. A file has its own as `PRAGMA user_version`.
enum { FORMAT_VERSION = 2 };

// Fills an empty database with schema.sql, and the triggers that guard a live realm.
void schema_create(struct store *store);

struct schema_difference {
    const char *type; // table, index, view or trigger
    const char *name;
    const char *wanted; // its SQL in the format, or NULL if somebody has added it
    const char *found;  // its SQL in the file, or NULL if it is missing
};
typedef void schema_reader(void *context, const struct schema_difference *difference);

// Tells how the file differs from a new one of its own format, comments and spacing aside.
void schema_compare(struct store *store, schema_reader *reader, void *context);
// Fails the store if the file lacks a table or column of its own format.
void schema_require_columns(struct store *store);

// These two need an open transaction.

// Gives each table the definition that schema.sql has, and keeps its rows, column by column.
// Foreign keys must be off.
void schema_rebuild_tables(struct store *store);
// Remakes each index, view and guard that is missing or altered. The reader may be NULL.
void schema_repair(struct store *store, schema_reader *reader, void *context);

// migration.c: brings a file of an older format up to the current one. For the files of store/
// alone.

// For the store that holds the file's lock. The old file is first backed up beside itself.
void migration_upgrade_file(struct store *store, const char *path);
// For a private copy, which needs no backup and no word in the log.
void migration_upgrade_copy(struct store *store);
