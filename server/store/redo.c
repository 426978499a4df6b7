#include "store/redo.h"

#include "store/sql.h"

enum { BYTES_MAX = 16 * 1024 * 1024 };

// An entry is a statement's address, and then its values.
void redo_append(struct redo_log *log, sqlite3_stmt *statement, struct cursor values)
{
    log->overflowed |= log->entries.length > BYTES_MAX;
    if (log->overflowed)
        return;
    buffer_append(&log->entries, &statement, sizeof(sqlite3_stmt *));
    buffer_append(&log->entries, values.next, (size_t)(values.end - values.next));
}

void redo_transaction(struct store *store)
{
    const struct redo_log *log = &store->redo;
    if (log->overflowed)
        sql_fail_with(store, "%s", sqlite3_errstr(SQLITE_CORRUPT));
    sql_execute(store, "ROLLBACK; BEGIN IMMEDIATE");
    struct cursor cursor = cursor_over(log->entries.bytes, log->entries.length);
    while (cursor.next < cursor.end && !store->error[0]) {
        sqlite3_stmt *statement;
        memcpy(&statement, unpack_bytes(&cursor, sizeof(sqlite3_stmt *)).next,
               sizeof(sqlite3_stmt *));
        unpack_values(&cursor, statement);
        sql_next_row(store, statement);
    }
}

void redo_clear(struct redo_log *log)
{
    buffer_clear(&log->entries);
    log->overflowed = false;
}
