#include "store/sql.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <uthash.h>

struct prepared {
    struct sql_key key;
    sqlite3_stmt *statement;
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
    store->is_damaged |= sqlite3_errcode(store->db) == SQLITE_CORRUPT;
    if (sqlite3_errcode(store->db) == SQLITE_IOERR)
        sql_fail_with(store, "%s (%s)", sqlite3_errmsg(store->db),
                      cause ? strerror(cause)
                            : "a full quota, a limit on file size, or a failing disk");
    else
        sql_fail_with(store, "%s", sqlite3_errmsg(store->db));
}

sqlite3_stmt *sql_find(struct store *store, struct sql_key key)
{
    struct prepared *found;
    HASH_FIND(hh, store->prepared, &key, sizeof key, found);
    return found ? found->statement : NULL;
}

sqlite3_stmt *sql_prepare(struct store *store, struct sql_key key, const char *text)
{
    sqlite3_stmt *statement;
    if (store->error[0])
        return NULL;
    if (sqlite3_prepare_v3(store->db, text, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL) !=
        SQLITE_OK) {
        sql_fail(store);
        return NULL;
    }
    struct prepared *prepared = memory_new(sizeof *prepared);
    prepared->key = key;
    prepared->statement = statement;
    HASH_ADD(hh, store->prepared, key, sizeof key, prepared);
    return statement;
}

sqlite3_stmt *sql_constant(struct store *store, const char *text)
{
    struct sql_key key = {.source = text};
    sqlite3_stmt *statement = sql_find(store, key);
    return statement ? statement : sql_prepare(store, key, text);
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

void sql_apply(struct store *store, sqlite3_stmt *statement, const struct sql_value *values)
{
    assert(!store->writes_forbidden);
    if (store->error[0])
        return;
    if (!store->writing) {
        store->writing = true;
        sql_next_row(store, sql_constant(store, "BEGIN IMMEDIATE"));
    }
    store->writes++;
    redo_append(&store->redo, statement, values);
    sql_next_row(store, sql_bind(statement, values));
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
