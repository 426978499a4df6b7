// Running SQL, for the files of store/ alone. Statements are prepared once and kept.
#pragma once

#include "game/core/vocabulary.h"
#include "store/deferred/log.h"
#include "store/deferred/write_back.h"
#include "store/redo.h"
#include "store/store.h"

#include <sqlite3.h>
#include <stddef.h>

enum read_failure { READ_SOUND, READ_MET_DAMAGE, READ_MET_BAD_VALUE };

struct store {
    sqlite3 *db;
    int lock_fd;
    int format; // of the file
    struct prepared *prepared;
    struct cached_parentage *parentages; // of lineage.c
    int64_t last_entry_id;
    unsigned char address_key[16];
    int commits_since_checkpoint;
    bool writing;        // a transaction is open
    bool tables_written; // in it, and not only deferred
    bool writes_forbidden;
    bool is_damaged;           // a page of it was found so
    bool in_use;               // by another loftd
    bool has_no_removed_names; // once removed_names.c has found that out
    bool live;                 // it has set realm.live
    int64_t writes;
    struct redo_log redo;
    struct write_back write_back;
    struct buffer packed_values;    // scratch
    bool names_loft_table;          // the statement that is being prepared does
    char error[STORE_ERROR_BYTES];  // empty while all is well
    int error_code;                 // SQLite's, if it is one of SQLite's
    enum read_failure read_failure; // if that is the error
};

struct sql_value {
    int type; // SQLITE_INTEGER and so on
    int64_t integer;
    double real;
    const void *bytes; // text or a blob, which must outlast the statement's run
    size_t size;
};

static inline struct sql_value sql_integer(int64_t integer)
{
    return (struct sql_value){.type = SQLITE_INTEGER, .integer = integer};
}

static inline struct sql_value sql_real(double real)
{
    return (struct sql_value){.type = SQLITE_FLOAT, .real = real};
}

static inline struct sql_value sql_text(const char *text)
{
    return (struct sql_value){.type = text ? SQLITE_TEXT : SQLITE_NULL, .bytes = text};
}

static inline struct sql_value sql_blob(const void *bytes, size_t size)
{
    return (struct sql_value){.type = SQLITE_BLOB, .bytes = bytes, .size = size};
}

#define SQL_NULL ((struct sql_value){.type = SQLITE_NULL})

// SQL that is true if the player with this id is banned.
#define SQL_IS_BANNED(player_id)                                                                   \
    "EXISTS (SELECT 1 FROM players AS banned WHERE banned.id = " player_id                         \
    " AND banned.banned_for NOT NULL)"

// NULL for 0.
static inline struct sql_value sql_id(int64_t id)
{
    return id ? sql_integer(id) : SQL_NULL;
}

// Names a kept statement: by the address of constant SQL, or of whatever the SQL is made from.
struct sql_key {
    const void *source;
    uint64_t variant[2];
};

// NULL if it has not been prepared.
sqlite3_stmt *sql_find(struct store *store, struct sql_key key);
sqlite3_stmt *sql_prepare(struct store *store, struct sql_key key, const char *text);
// Not for a statement that names one of a loft's tables, which may have writes pending. The tests'
// builds assert that; the daemon writes every loft back first, which is right but slow.
sqlite3_stmt *sql_constant(struct store *store, const char *text);
// For one that does. That player's loft is first written back, or nobody's, or everybody's.
sqlite3_stmt *sql_loft_constant(struct store *store, int64_t player_id, const char *text);
enum { SQL_MAY_TRAIL = 0, SQL_EVERY_LOFT = -1 };
// Has the store note which statements name those tables.
void sql_watch_loft_tables(struct store *store);
void sql_forget_all(struct store *store);

// One value for each of the statement's parameters. Returns the statement.
sqlite3_stmt *sql_bind(sqlite3_stmt *statement, const struct sql_value *values);
// Steps to the next row. Call it until it is false, which makes the statement ready for reuse.
bool sql_next_row(struct store *store, sqlite3_stmt *statement);
// The first column of a query's one row, or "" if it has none. The caller frees it.
char *sql_only_text(struct store *store, sqlite3_stmt *query);
// Likewise, or NULL. It lasts until scratch_reset.
const char *sql_only_scratch_text(struct store *store, sqlite3_stmt *query);
// Likewise, or 0.
int64_t sql_only_integer(struct store *store, sqlite3_stmt *query);
// The first column of each row of a query, whose LIMIT is the room in `ids`. Returns how many.
size_t sql_ids(struct store *store, sqlite3_stmt *query, int64_t *ids);
// Runs a statement to its end, inside the open transaction.
void sql_apply(struct store *store, sqlite3_stmt *statement, const struct sql_value *values);
// The same, for write-back, which changes nothing that a reader of the store could see. So a query
// may cause it, and a failed read after it can still be recovered from.
void sql_apply_uncounted(struct store *store, sqlite3_stmt *statement,
                         const struct sql_value *values);
void sql_apply_packed(struct store *store, sqlite3_stmt *statement, struct cursor values);
// What any other write does first. It opens the transaction.
void sql_count_write(struct store *store);
// Fails the store unless the statement, which has just run, changed a row.
void sql_require_row(struct store *store, sqlite3_stmt *statement);
// Unless one is open.
void sql_begin_transaction(struct store *store);
// After a COMMIT or a ROLLBACK.
void sql_end_transaction(struct store *store);

#define sql_query(store, text, ...)                                                                \
    sql_bind(sql_constant(store, text), (const struct sql_value[]){__VA_ARGS__})
#define sql_write(store, text, ...)                                                                \
    sql_apply(store, sql_constant(store, text), (const struct sql_value[]){__VA_ARGS__})
#define sql_loft_query(store, player_id, text, ...)                                                \
    sql_bind(sql_loft_constant(store, player_id, text), (const struct sql_value[]){__VA_ARGS__})
#define sql_loft_write(store, player_id, text, ...)                                                \
    sql_apply(store, sql_loft_constant(store, player_id, text),                                    \
              (const struct sql_value[]){__VA_ARGS__})
// See write_back_defer.
#define sql_defer(store, player_id, key_count, text, ...)                                          \
    write_back_defer(store, player_id, sql_loft_constant(store, SQL_MAY_TRAIL, text),              \
                     (const struct sql_value[]){__VA_ARGS__}, key_count)

// NULL for NULL. What is not UTF-8 reads as U+FFFD, since it would close any websocket that it was
// sent on.
const char *sql_column_text(sqlite3_stmt *statement, int column);
// Cut to fit.
void sql_column_copy(sqlite3_stmt *statement, int column, char *text, size_t size);
// The word's value. NULL gives 0, and so does an unknown word, which is a bad value.
int sql_column_word(struct store *store, sqlite3_stmt *statement, int column,
                    const struct vocabulary *words);
// For a word that only decides how something looks, and so is not worth failing for.
int sql_column_word_or_first(sqlite3_stmt *statement, int column, const struct vocabulary *words);

void sql_execute(struct store *store, const char *script);
// The format is that of sqlite3_mprintf.
void sql_execute_format(struct store *store, const char *format, ...);

// Records SQLite's last error, or one of ours, unless there is one already.
void sql_fail(struct store *store);
void sql_fail_with(struct store *store, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
// Likewise, for a value that has been read and that loftd cannot have written.
#define sql_reject(store, ...)                                                                     \
    (sql_note_failed_read(store, READ_MET_BAD_VALUE), sql_fail_with(store, __VA_ARGS__))
void sql_note_failed_read(struct store *store, enum read_failure failure);
// Puts "CONTEXT: " before the error, if there is one.
void sql_explain(struct store *store, const char *context);
