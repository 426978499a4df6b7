#include "store/rows.h"

#include "base/unicode.h"
#include "game/birds/names.h"
#include "game/core/player.h"
#include "game/core/records.h"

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

static bool split_words(const struct vocabulary *words, const char *stored, word_set *set)
{
    char text[WORDS_BYTES];
    *(char *)mempcpy(text, stored, strnlen(stored, sizeof text - 1)) = '\0';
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

    size_t key_count = verb != UPDATE ? 0 : record->many ? 2 : 1;
    write_back_defer(store, player_id, statement_for(store, record, verb, fields, ""), values,
                     key_count);
}

sqlite3_stmt *rows_select(struct store *store, const struct record *record, const char *condition,
                          int64_t value)
{
    struct sql_value parameter = sql_integer(value);
    return sql_bind(statement_for(store, record, SELECT, record_all_fields(record), condition),
                    &parameter);
}

// Each of these returns what is wrong with the value, or NULL.

static const char *read_number(const struct field *field, sqlite3_value *value, void *row)
{
    bool is_real = field->type == FIELD_REAL;
    double number = sqlite3_value_double(value);
    if (sqlite3_value_type(value) != (is_real ? SQLITE_FLOAT : SQLITE_INTEGER))
        return "has the wrong type";
    if (!(number >= field->least && number <= field_most(field)))
        return "is out of range";
    if (is_real)
        *(double *)((char *)row + field->offset) = number;
    else
        field_set_number(field, row, (int64_t)number);
    return NULL;
}

// One zero byte, which is the columns' default, stands for all zeros.
static const char *read_bytes(const struct field *field, sqlite3_value *value, void *row)
{
    const char *bytes = sqlite3_value_blob(value);
    size_t size = (size_t)sqlite3_value_bytes(value);
    if (size != field->size && (size != 1 || bytes[0] != 0))
        return "has the wrong length";
    memcpy((char *)row + field->offset, bytes, size);
    return NULL;
}

static const char *read_text(const struct field *field, sqlite3_value *value, void *row)
{
    void *place = (char *)row + field->offset;
    const char *text = (const char *)sqlite3_value_text(value);
    size_t length = (size_t)sqlite3_value_bytes(value);
    if (field->unless_zero && sqlite3_value_type(value) == SQLITE_NULL)
        return NULL;
    if (!text || !utf8_is_valid(text, length))
        return "is not valid UTF-8 text";
    if (length > (field->type == FIELD_CHARS ? field->size - 1 : NAME_BYTES_MAX))
        return "is too long";

    if (field->type == FIELD_NAME) {
        *(const char **)place = names_hold(text);
    } else if (field->type == FIELD_CHARS) {
        memcpy(place, text, length);
    } else if (field->type == FIELD_WORDS) {
        if (!split_words(field->words, text, place))
            return "has a word that the game does not";
    } else {
        int word = vocabulary_find(field->words, text);
        if (word == VOCABULARY_UNKNOWN)
            return "is not one of the game's words";
        field_set_number(field, row, word);
    }
    return NULL;
}

static const char *read_field(const struct field *field, sqlite3_value *value, void *row)
{
    switch (field->type) {
    case FIELD_ID:
    case FIELD_INTEGER:
    case FIELD_REAL:
    case FIELD_BOOLEAN:
        return read_number(field, value, row);
    case FIELD_BYTES:
        return read_bytes(field, value, row);
    default:
        return read_text(field, value, row);
    }
}

// The value itself is left out, since it may be a secret, or no text at all.
static void reject(struct store *store, const struct record *record, sqlite3_stmt *query,
                   size_t column, const char *fault)
{
    const char *table = record->table, *name = record->fields[column].name;
    if (record->many && column > 0)
        sql_reject(store, "%s.%s %s, where %s = %s", table, name, fault, record->fields[0].name,
                   sql_column_text(query, 0));
    else
        sql_reject(store, "%s.%s %s", table, name, fault);
}

int64_t rows_read(struct store *store, const struct record *record, sqlite3_stmt *query, void *row)
{
    for (size_t i = 0; i < record->field_count; i++) {
        const char *fault =
            read_field(&record->fields[i], sqlite3_column_value(query, (int)i), row);
        if (fault)
            reject(store, record, query, i, fault);
    }
    return sqlite3_column_int64(query, (int)record->field_count);
}

int64_t rows_read_bird(struct store *store, sqlite3_stmt *query, struct bird *bird)
{
    *bird = (struct bird){0};
    int64_t keeper_id = rows_read(store, &bird_record, query, bird);
    struct refusal refusal;
    if (!bird_validate(bird, &refusal))
        sql_reject(store, "%s", refusal.message);
    return keeper_id;
}

static bool is_listed(const char *names, const char *name)
{
    size_t length = strlen(name);
    for (const char *at = strstr(names, name); at; at = strstr(at + 1, name)) {
        if ((at == names || at[-1] == ' ') && (at[length] == ',' || at[length] == '\0'))
            return true;
    }
    return false;
}

const struct record *rows_record_of(struct bird_columns *columns)
{
    struct record *record = &columns->record;
    if (record->field_count)
        return record;
    *record = (struct record){columns->table, columns->fields, .many = true};
    for (size_t i = 0; i < bird_record.field_count; i++) {
        if (is_listed(columns->names, bird_record.fields[i].name))
            columns->fields[record->field_count++] = bird_record.fields[i];
    }
    return record;
}
