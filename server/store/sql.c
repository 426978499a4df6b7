#include "store/sql.h"

#include "base/memory.h"
#include "base/scratch.h"
#include "base/unicode.h"
#include "store/lofts.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <uthash.h>

struct prepared {
    struct sql_key key;
    sqlite3_stmt *statement;
    bool names_loft_table;
    UT_hash_handle hh;
};

void sql_fail_with(struct store *store, const char *format, ...)
{
    if (store->error[0])
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(store->error, sizeof store->error, format, arguments);
    va_end(arguments);
}

void sql_note_failed_read(struct store *store, enum read_failure failure)
{
    if (!store->error[0])
        store->read_failure = failure;
}

void sql_explain(struct store *store, const char *context)
{
    if (!store->error[0])
        return;
    char *cause = memory_copy_text(store->error);
    snprintf(store->error, sizeof store->error, "%s: %s", context, cause);
    free(cause);
}

void sql_fail(struct store *store)
{
    int cause = sqlite3_system_errno(store->db);
    if (!store->error[0])
        store->error_code = sqlite3_errcode(store->db);
    store->is_damaged |= sqlite3_errcode(store->db) == SQLITE_CORRUPT;
    if (sqlite3_errcode(store->db) == SQLITE_IOERR)
        sql_fail_with(store, "%s (%s)", sqlite3_errmsg(store->db),
                      cause ? strerror(cause)
                            : "a full quota, a limit on file size, or a failing disk");
    else
        sql_fail_with(store, "%s", sqlite3_errmsg(store->db));
}

static int note_table(void *context, int action, const char *table, const char *column,
                      const char *database, const char *view)
{
    (void)database, (void)view;
    struct store *store = context;
    // Whose a row is never trails, and each foreign key to lofts reads that.
    bool reads = action == SQLITE_READ && strcmp(column, "player_id") != 0;
    bool writes = action == SQLITE_INSERT || action == SQLITE_UPDATE || action == SQLITE_DELETE;
    store->names_loft_table |= (reads || writes) && lofts_have_table(table);
    return SQLITE_OK;
}

void sql_watch_loft_tables(struct store *store)
{
    if (!store->error[0])
        sqlite3_set_authorizer(store->db, note_table, store);
}

static struct prepared *find(struct store *store, struct sql_key key)
{
    struct prepared *found;
    HASH_FIND(hh, store->prepared, &key, sizeof key, found);
    return found;
}

static struct prepared *prepare(struct store *store, struct sql_key key, const char *text)
{
    sqlite3_stmt *statement;
    if (store->error[0])
        return NULL;
    store->names_loft_table = false;
    if (sqlite3_prepare_v3(store->db, text, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL) !=
        SQLITE_OK) {
        sql_fail(store);
        return NULL;
    }
    struct prepared *prepared = memory_new(sizeof *prepared);
    *prepared = (struct prepared){key, statement, .names_loft_table = store->names_loft_table};
    HASH_ADD(hh, store->prepared, key, sizeof key, prepared);
    return prepared;
}

static struct prepared *find_or_prepare(struct store *store, const char *text)
{
    struct sql_key key = {.source = text};
    struct prepared *prepared = find(store, key);
    return prepared ? prepared : prepare(store, key, text);
}

static sqlite3_stmt *statement_of(const struct prepared *prepared)
{
    return prepared ? prepared->statement : NULL;
}

sqlite3_stmt *sql_find(struct store *store, struct sql_key key)
{
    return statement_of(find(store, key));
}

sqlite3_stmt *sql_prepare(struct store *store, struct sql_key key, const char *text)
{
    return statement_of(prepare(store, key, text));
}

sqlite3_stmt *sql_constant(struct store *store, const char *text)
{
    struct prepared *prepared = find_or_prepare(store, text);
    if (prepared && prepared->names_loft_table) {
#ifdef __SANITIZE_ADDRESS__
        assert(!"a statement on a loft's tables says whose rows it needs");
#endif
        write_back_all(store);
    }
    return statement_of(prepared);
}

sqlite3_stmt *sql_loft_constant(struct store *store, int64_t player_id, const char *text)
{
    if (player_id == SQL_EVERY_LOFT)
        write_back_all(store);
    else
        write_back_loft(store, player_id);
    return statement_of(find_or_prepare(store, text));
}

void sql_forget_all(struct store *store)
{
    struct prepared *prepared = store->prepared;
    HASH_CLEAR(hh, store->prepared);
    while (prepared) {
        struct prepared *next = prepared->hh.next;
        sqlite3_finalize(prepared->statement);
        free(prepared);
        prepared = next;
    }
}

sqlite3_stmt *sql_bind(sqlite3_stmt *statement, const struct sql_value *values)
{
    int count = sqlite3_bind_parameter_count(statement);
    for (int i = 0; i < count; i++) {
        const struct sql_value *value = &values[i];
        if (value->type == SQLITE_INTEGER)
            sqlite3_bind_int64(statement, i + 1, value->integer);
        else if (value->type == SQLITE_FLOAT)
            sqlite3_bind_double(statement, i + 1, value->real);
        else if (value->type == SQLITE_TEXT)
            sqlite3_bind_text(statement, i + 1, value->bytes, -1, SQLITE_STATIC);
        else if (value->type == SQLITE_BLOB)
            sqlite3_bind_blob64(statement, i + 1, value->bytes, value->size, SQLITE_STATIC);
        else
            sqlite3_bind_null(statement, i + 1);
    }
    return statement;
}

bool sql_next_row(struct store *store, sqlite3_stmt *statement)
{
    // After an error SQLite may have rolled back, and a further write would then commit by itself.
    int result = store->error[0] ? SQLITE_DONE : sqlite3_step(statement);
    if (result == SQLITE_ROW)
        return true;
    // COMMIT counts as read-only too, but has no columns.
    if (result == SQLITE_CORRUPT && sqlite3_stmt_readonly(statement) &&
        sqlite3_column_count(statement) > 0)
        sql_note_failed_read(store, READ_MET_DAMAGE);
    if (result != SQLITE_DONE)
        sql_fail(store);
    sqlite3_reset(statement);
    return false;
}

const char *sql_column_text(sqlite3_stmt *statement, int column)
{
    const char *text = (const char *)sqlite3_column_text(statement, column);
    return !text || utf8_is_valid(text, strlen(text)) ? text : "\uFFFD";
}

char *sql_only_text(struct store *store, sqlite3_stmt *query)
{
    const char *text = sql_next_row(store, query) ? sql_column_text(query, 0) : NULL;
    char *copy = memory_copy_text(text ? text : "");
    sqlite3_reset(query);
    return copy;
}

const char *sql_only_scratch_text(struct store *store, sqlite3_stmt *query)
{
    const char *text = NULL;
    while (sql_next_row(store, query))
        text = scratch_copy_text(sql_column_text(query, 0));
    return text;
}

int64_t sql_only_integer(struct store *store, sqlite3_stmt *query)
{
    int64_t integer = 0;
    while (sql_next_row(store, query))
        integer = sqlite3_column_int64(query, 0);
    return integer;
}

void sql_column_copy(sqlite3_stmt *statement, int column, char *text, size_t size)
{
    const char *stored = sql_column_text(statement, column);
    size_t length = stored ? strnlen(stored, size - 1) : 0;
    while (length > 0 && (stored[length] & 0xc0) == 0x80)
        length--; // to the start of a character
    *(char *)mempcpy(text, stored ? stored : "", length) = '\0';
}

int sql_column_word(struct store *store, sqlite3_stmt *statement, int column,
                    const struct vocabulary *words)
{
    const char *text = sql_column_text(statement, column);
    int word = text ? vocabulary_find(words, text) : 0;
    if (word != VOCABULARY_UNKNOWN)
        return word;
    sql_reject(store, "a column named %s holds a value that loftd did not write",
               sqlite3_column_name(statement, column));
    return 0;
}

int sql_column_word_or_first(sqlite3_stmt *statement, int column, const struct vocabulary *words)
{
    const char *text = sql_column_text(statement, column);
    int word = text ? vocabulary_find(words, text) : 0;
    return word == VOCABULARY_UNKNOWN ? 0 : word;
}

size_t sql_ids(struct store *store, sqlite3_stmt *query, int64_t *ids)
{
    size_t count = 0;
    while (sql_next_row(store, query))
        ids[count++] = sqlite3_column_int64(query, 0);
    return count;
}

void sql_begin_transaction(struct store *store)
{
    if (store->writing || store->error[0])
        return;
    store->writing = true;
    sql_next_row(store, sql_loft_constant(store, SQL_MAY_TRAIL, "BEGIN IMMEDIATE"));
}

void sql_end_transaction(struct store *store)
{
    store->writing = store->tables_written = false;
    redo_clear(&store->redo);
}

void sql_count_write(struct store *store)
{
    assert(!store->writes_forbidden);
    sql_begin_transaction(store);
    store->writes += !store->error[0];
}

void sql_apply_packed(struct store *store, sqlite3_stmt *statement, struct cursor values)
{
    sql_begin_transaction(store);
    if (store->error[0])
        return;
    store->tables_written = true;
    redo_append(&store->redo, statement, values);
    unpack_values(&values, statement);
    if (values.failed)
        sql_fail_with(store, "a pending write is damaged");
    sql_next_row(store, statement);
}

void sql_apply_uncounted(struct store *store, sqlite3_stmt *statement,
                         const struct sql_value *values)
{
    struct buffer *packed = &store->packed_values;
    buffer_clear(packed);
    pack_values(packed, values, (size_t)sqlite3_bind_parameter_count(statement));
    sql_apply_packed(store, statement, cursor_over(packed->bytes, packed->length));
}

void sql_apply(struct store *store, sqlite3_stmt *statement, const struct sql_value *values)
{
    sql_count_write(store);
    sql_apply_uncounted(store, statement, values);
}

void sql_require_row(struct store *store, sqlite3_stmt *statement)
{
    if (!store->error[0] && sqlite3_changes(store->db) != 1)
        sql_fail_with(store, "a row has gone while its loft was awake: %s", sqlite3_sql(statement));
}

void sql_execute(struct store *store, const char *script)
{
    if (!store->error[0] && sqlite3_exec(store->db, script, NULL, NULL, NULL) != SQLITE_OK)
        sql_fail(store);
}

void sql_execute_format(struct store *store, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *script = sqlite3_vmprintf(format, arguments);
    va_end(arguments);
    sql_execute(store, script);
    sqlite3_free(script);
}
