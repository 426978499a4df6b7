#include "store/redo.h"

#include "base/memory.h"
#include "store/sql.h"

#include <stdlib.h>
#include <string.h>

enum { BYTES_KEPT = 64 * 1024, BYTES_MAX = 16 * 1024 * 1024 };

// An entry is a statement's address and its values. The bytes of each text or blob follow those.

static void append(struct redo_log *log, const void *bytes, size_t size)
{
    log->overflowed |= log->length + size > BYTES_MAX;
    if (log->overflowed || size == 0)
        return;
    if (log->length + size > log->capacity) {
        log->capacity = 2 * (log->length + size);
        log->bytes = memory_resize(log->bytes, log->capacity);
    }
    memcpy(log->bytes + log->length, bytes, size);
    log->length += size;
}

static size_t size_of(const struct sql_value *value, const char *bytes)
{
    return value->type == SQLITE_TEXT ? strlen(bytes) + 1 : value->size;
}

void redo_append(struct redo_log *log, sqlite3_stmt *statement, const struct sql_value *values)
{
    size_t count = (size_t)sqlite3_bind_parameter_count(statement);
    append(log, &statement, sizeof(sqlite3_stmt *));
    append(log, values, count * sizeof *values);
    for (size_t i = 0; i < count; i++)
        append(log, values[i].bytes, size_of(&values[i], values[i].bytes));
}

// Returns the next entry.
static const char *redo_entry(struct store *store, const char *entry)
{
    sqlite3_stmt *statement;
    memcpy(&statement, entry, sizeof(sqlite3_stmt *));
    entry += sizeof(sqlite3_stmt *);

    size_t count = (size_t)sqlite3_bind_parameter_count(statement);
    struct sql_value *values = memory_new(count * sizeof *values);
    memcpy(values, entry, count * sizeof *values);
    entry += count * sizeof *values;
    for (size_t i = 0; i < count; i++) {
        values[i].bytes = entry;
        entry += size_of(&values[i], entry);
    }
    sql_next_row(store, sql_bind(statement, values));
    free(values);
    return entry;
}

void redo_transaction(struct store *store)
{
    const struct redo_log *log = &store->redo;
    if (log->overflowed)
        sql_fail_with(store, "%s", sqlite3_errstr(SQLITE_CORRUPT));
    sql_execute(store, "ROLLBACK; BEGIN IMMEDIATE");
    for (const char *entry = log->bytes; entry < log->bytes + log->length && !store->error[0];)
        entry = redo_entry(store, entry);
}

void redo_clear(struct redo_log *log)
{
    if (log->capacity > BYTES_KEPT) {
        free(log->bytes);
        *log = (struct redo_log){0};
    }
    log->length = 0;
    log->overflowed = false;
}
