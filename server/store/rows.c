#include "store/rows.h"

#include "game/loft/names.h"

#include <stdio.h>
#include <string.h>

enum { WORDS_BYTES = 1024 }; // a full set of words

enum verb { SELECT, INSERT, UPDATE, DELETE };

static void append_each(sqlite3_str *sql, const struct record *record, field_set fields,
                        const char *after_name)
{
    const char *separator = "";
    for (size_t i = 0; i < record->field_count; i++) {
        if (field_set_has(fields, i)) {
            sqlite3_str_appendf(sql, "%s%s%s", separator, record->fields[i].name, after_name);
            separator = ", ";
        }
    }
}

// The parameters are the fields written, the player's id, and then any id of the row.
static void append_statement(sqlite3_str *sql, const struct record *record, enum verb verb,
                             field_set fields)
{
    switch (verb) {
    case SELECT:
        sqlite3_str_appendall(sql, "SELECT ");
        append_each(sql, record, fields, "");
        sqlite3_str_appendf(sql, ", player_id FROM %s WHERE ", record->table);
        return;
    case INSERT:
        sqlite3_str_appendf(sql, "INSERT INTO %s (", record->table);
        append_each(sql, record, fields, "");
        sqlite3_str_appendall(sql, ", player_id) VALUES (");
        for (size_t i = 0; i < record->field_count; i++)
            sqlite3_str_appendall(sql, "?, ");
        sqlite3_str_appendall(sql, "?)");
        return;
    case UPDATE:
        sqlite3_str_appendf(sql, "UPDATE %s SET ", record->table);
        append_each(sql, record, fields, " = ?");
        break;
    case DELETE:
        sqlite3_str_appendf(sql, "DELETE FROM %s", record->table);
    }
    sqlite3_str_appendall(sql, " WHERE player_id = ?");
    if (record->zero_column)
        sqlite3_str_appendf(sql, " AND %s = 0", record->zero_column);
    if (record->many)
        sqlite3_str_appendf(sql, " AND %s = ?", record->fields[0].name);
}

// Rules change fields in only a few combinations, so there are only a few statements to keep.
static sqlite3_stmt *statement_for(struct store *store, const struct record *record, enum verb verb,
                                   field_set fields, const char *more_sql)
{
    struct sql_key key = {record, {verb == SELECT ? (uintptr_t)more_sql : verb, fields}};
    sqlite3_stmt *statement = sql_find(store, key);
    if (!statement) {
        sqlite3_str *sql = sqlite3_str_new(store->db);
        append_statement(sql, record, verb, fields);
        sqlite3_str_appendall(sql, more_sql);
        char *text = sqlite3_str_finish(sql);
        statement = sql_prepare(store, key, text);
        sqlite3_free(text);
    }
    return statement;
}

// A set of words is stored as those words, with spaces between.
static const char *join_words(const struct vocabulary *words, word_set set, char text[WORDS_BYTES])
{
    char *end = text;
    *end = '\0';
    for (int word = 0; word < words->count; word++) {
        if (word_set_has(set, word))
            end = stpcpy(stpcpy(end, end > text ? " " : ""), vocabulary_word(words, word));
    }
    return text;
}

bool rows_split_words(const struct vocabulary *words, const char *stored, word_set *set)
{
    char text[WORDS_BYTES];
    snprintf(text, sizeof text, "%s", stored);
    *set = 0;
    char *rest;
    for (char *each = strtok_r(text, " ", &rest); each; each = strtok_r(NULL, " ", &rest)) {
        int word = vocabulary_find(words, each);
        if (word == VOCABULARY_UNKNOWN)
            return false;
        *set |= word_set_of(word);
    }
    return true;
}

static struct sql_value value_of(const struct field *field, const void *row,
                                 char scratch[WORDS_BYTES])
{
    switch (field->type) {
    case FIELD_REAL:
        return sql_real(field_real(field, row));
    case FIELD_WORDS:
        return sql_text(join_words(field->words, (word_set)field_number(field, row), scratch));
    case FIELD_WORD:
    case FIELD_NAME:
    case FIELD_CHARS:
        return sql_text(field_text(field, row));
    case FIELD_BYTES:
        return sql_blob((const char *)row + field->offset, field->size);
    default:
        return sql_integer(field_number(field, row));
    }
}

void rows_save(struct store *store, int64_t player_id, const struct difference *difference)
{
    const struct record *record = difference->record;
    enum verb verb = !difference->before ? INSERT : difference->after ? UPDATE : DELETE;
    field_set fields = record->saved_whole ? record_all_fields(record) : difference->fields;

    struct sql_value values[RECORD_FIELDS_MAX + 2];
    char scratch[RECORD_FIELDS_MAX][WORDS_BYTES];
    size_t count = 0;
    for (size_t i = 0; i < record->field_count && difference->after; i++) {
        if (field_set_has(fields, i))
            values[count++] = value_of(&record->fields[i], difference->after, scratch[i]);
    }
    values[count++] = sql_integer(player_id);
    if (record->many && difference->before)
        values[count] = value_of(&record->fields[0], difference->before, scratch[0]);

    sql_apply(store, sql_bind(statement_for(store, record, verb, fields, ""), values));
    if (sqlite3_changes(store->db) != 1)
        sql_fail_with(store, "a row of %s has gone while its loft was awake", record->table);
}

sqlite3_stmt *rows_select(struct store *store, const struct record *record, const char *condition,
                          int64_t value)
{
    struct sql_value parameter = sql_integer(value);
    return sql_bind(statement_for(store, record, SELECT, record_all_fields(record), condition),
                    &parameter);
}

static bool read_field(const struct field *field, sqlite3_value *value, void *row)
{
    void *place = (char *)row + field->offset;
    switch (field->type) {
    case FIELD_WORD: {
        int word = vocabulary_find(field->words, (const char *)sqlite3_value_text(value));
        field_set_number(field, row, word == VOCABULARY_UNKNOWN ? 0 : word);
        return word != VOCABULARY_UNKNOWN;
    }
    case FIELD_WORDS:
        return rows_split_words(field->words, (const char *)sqlite3_value_text(value), place);
    case FIELD_REAL:
        *(double *)place = sqlite3_value_double(value);
        return true;
    case FIELD_NAME:
        *(const char **)place = names_hold((const char *)sqlite3_value_text(value));
        return true;
    case FIELD_CHARS:
    case FIELD_BYTES: {
        size_t size = (size_t)sqlite3_value_bytes(value);
        bool fits = size > 0 && size + (field->type == FIELD_CHARS) <= field->size;
        if (fits)
            memcpy(place, sqlite3_value_blob(value), size);
        return fits;
    }
    default:
        field_set_number(field, row, sqlite3_value_int64(value));
        return true;
    }
}

int64_t rows_read(struct store *store, const struct record *record, sqlite3_stmt *query, void *row)
{
    for (size_t i = 0; i < record->field_count; i++) {
        const struct field *field = &record->fields[i];
        if (!read_field(field, sqlite3_column_value(query, (int)i), row))
            sql_fail_with(store, "%s.%s holds a value that loftd did not write", record->table,
                          field->name);
    }
    return sqlite3_column_int64(query, (int)record->field_count);
}
