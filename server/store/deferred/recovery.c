#include "base/memory.h"
#include "store/sql.h"

enum { FIRST_FORMAT_WITH_A_LOG = 2, STATEMENTS_MAX = 1000 * 1000 };

// A loft that could not take its writes.
struct failure {
    struct pending_loft *loft;
    char cause[STORE_ERROR_BYTES];
    struct failure *next;
};

bool recovery_is_needed(struct store *store)
{
    return store->format >= FIRST_FORMAT_WITH_A_LOG &&
           sql_only_integer(store, sql_constant(store, "SELECT 1 FROM pending_writes UNION ALL"
                                                       " SELECT 1 FROM unwritten_lofts LIMIT 1"));
}

// True, and the error is gone, if it lay in what the file holds and not in the machine.
static bool forgive(struct store *store, char cause[STORE_ERROR_BYTES])
{
    int code = store->error_code;
    bool is_forgiven = store->error[0] && (code == SQLITE_OK || code == SQLITE_ERROR ||
                                           code == SQLITE_CONSTRAINT || code == SQLITE_CORRUPT);
    if (!is_forgiven)
        return false;
    memcpy(cause, store->error, STORE_ERROR_BYTES);
    store->error[0] = '\0';
    store->error_code = SQLITE_OK;
    return true;
}

// One that no longer fits the tables fails only the lofts that need it.
static void read_statements(struct store *store, struct pending *pending)
{
    sqlite3_stmt *rows =
        sql_query(store, "SELECT id, sql FROM pending_statements WHERE id BETWEEN 1 AND ?",
                  sql_integer(STATEMENTS_MAX));
    while (sql_next_row(store, rows)) {
        size_t number = (size_t)sqlite3_column_int64(rows, 0);
        sqlite3_stmt *statement =
            sql_prepare(store, (struct sql_key){rows, {number}}, sql_column_text(rows, 1));
        forgive(store, (char[STORE_ERROR_BYTES]){0});
        pending_set_statement(pending, number, sqlite3_stmt_readonly(statement) ? NULL : statement);
    }
}

static void read_entries(struct store *store, struct pending *pending, const char *query)
{
    sqlite3_stmt *rows = sql_constant(store, query);
    while (sql_next_row(store, rows)) {
        const void *bytes = sqlite3_column_blob(rows, 0);
        struct cursor cursor = cursor_over(bytes, (size_t)sqlite3_column_bytes(rows, 0));
        for (struct log_entry entry; log_entry_unpack(&cursor, &entry);) {
            if (entry.statement == PENDING_WRITTEN_BACK)
                pending_drop(pending, pending_find(pending, entry.player_id));
            else
                pending_add(pending, &entry);
        }
        if (cursor.failed)
            sql_fail_with(store, "its log of pending writes is damaged; `loftd restore` brings "
                                 "back a backup");
    }
}

// SQLite may have rolled back by itself.
static void roll_back(struct store *store)
{
    if (!sqlite3_get_autocommit(store->db))
        sql_execute(store, "ROLLBACK");
    sql_end_transaction(store);
}

// Each in a transaction of its own, since one that has met a damaged page cannot go on.
static struct failure *find_failures(struct store *store, const struct pending *pending)
{
    struct failure *failures = NULL;
    for (struct pending_loft *loft = pending->lofts; loft; loft = loft->hh.next) {
        struct failure failure = {loft, .next = failures};
        pending_apply(store, pending, loft);
        if (loft->player_id != PENDING_REALM && forgive(store, failure.cause))
            failures = memcpy(memory_new(sizeof failure), &failure, sizeof failure);
        roll_back(store);
    }
    return failures;
}

static void keep_unwritten(struct store *store, const struct failure *failure)
{
    const struct buffer *entries = &failure->loft->entries;
    sql_write(store,
              "INSERT INTO unwritten_lofts (player_id, cause, writes)"
              " SELECT id, ?, ? FROM players WHERE id = ?",
              sql_text(failure->cause), sql_blob(entries->bytes, entries->length),
              sql_integer(failure->loft->player_id));
}

// It takes the failures' lofts out of `pending`, and frees the list.
static void apply_all_but(struct store *store, struct pending *pending, struct failure *failures)
{
    sql_begin_transaction(store);
    sql_execute(store, "DELETE FROM pending_writes; DELETE FROM unwritten_lofts");
    while (failures) {
        struct failure *next = failures->next;
        keep_unwritten(store, failures);
        pending_drop(pending, failures->loft);
        free(failures);
        failures = next;
    }
    for (const struct pending_loft *loft = pending->lofts; loft; loft = loft->hh.next)
        pending_apply(store, pending, loft);
}

void recovery_run(struct store *store)
{
    if (!recovery_is_needed(store))
        return;
    struct pending *pending = memory_new(sizeof *pending);
    read_statements(store, pending);
    read_entries(store, pending, "SELECT writes FROM unwritten_lofts");
    read_entries(store, pending, "SELECT writes FROM pending_writes ORDER BY id");
    if (!store->error[0]) {
        apply_all_but(store, pending, NULL);
        if (forgive(store, (char[STORE_ERROR_BYTES]){0})) {
            roll_back(store);
            apply_all_but(store, pending, find_failures(store, pending));
        }
    }
    sql_execute(store, "COMMIT");
    sql_end_transaction(store);
    pending_free(pending);
    free(pending);
}

void recovery_reject_if_unwritten(struct store *store, int64_t player_id)
{
    if (store->format < FIRST_FORMAT_WITH_A_LOG)
        return;
    sqlite3_stmt *row = sql_query(store, "SELECT cause FROM unwritten_lofts WHERE player_id = ?",
                                  sql_integer(player_id));
    while (sql_next_row(store, row))
        sql_reject(store, "unwritten_lofts holds its last changes, which failed: %s",
                   sql_column_text(row, 0));
}
