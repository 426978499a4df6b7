#include "views/fields.h"

enum { REAL_DECIMALS = 6 };

void write_word(struct json_writer *out, const char *key, const struct vocabulary *words, int value)
{
    json_write_word(out, key, vocabulary_word(words, value));
}

void put_word(cJSON *object, const char *key, const struct vocabulary *words, int value)
{
    json_put_constant(object, key, vocabulary_word(words, value));
}

static void write_each_word(struct json_writer *out, const struct vocabulary *words, word_set set)
{
    for (int word = 0; word < words->count; word++) {
        if (word_set_has(set, word))
            write_word(out, NULL, words, word);
    }
}

void write_words(struct json_writer *out, const char *key, const struct vocabulary *words,
                 word_set set)
{
    json_open_array(out, key);
    write_each_word(out, words, set);
    json_close_array(out);
}

void put_words(cJSON *object, const char *key, const struct vocabulary *words, word_set set)
{
    struct json_writer list = json_begin_array();
    write_each_word(&list, words, set);
    json_put(object, key, json_finish_as_item(&list));
}

static void write_field(struct json_writer *out, const struct field *field, const void *row)
{
    switch (field->type) {
    case FIELD_ID:
        json_write_id(out, field->name, field_number(field, row));
        break;
    case FIELD_INTEGER:
        json_write_integer(out, field->name, field_number(field, row));
        break;
    case FIELD_REAL:
        json_write_rounded(out, field->name, field_real(field, row), REAL_DECIMALS);
        break;
    case FIELD_BOOLEAN:
        json_write_boolean(out, field->name, field_number(field, row));
        break;
    case FIELD_WORD:
        json_write_word(out, field->name, field_text(field, row));
        break;
    case FIELD_WORDS:
        write_words(out, field->name, field->words, (word_set)field_number(field, row));
        break;
    default:
        json_write_text(out, field->name, field_text(field, row));
    }
}

static bool is_left_out(const struct field *field, const void *row)
{
    if (!field->unless_zero)
        return false;
    if (field->type == FIELD_NAME)
        return !field_text(field, row);
    return field->type == FIELD_REAL ? field_real(field, row) == 0 : field_number(field, row) == 0;
}

void write_fields_patch(struct json_writer *out, const struct difference *difference,
                        enum viewer viewer)
{
    for (field_set rest = difference->fields; rest; rest &= rest - 1) {
        const struct field *field = &difference->record->fields[field_set_first(rest)];
        if (!(viewer == VIEWER_KEEPER ? field->visible : field->public))
            continue;
        if (!is_left_out(field, difference->after))
            write_field(out, field, difference->after);
        else if (difference->before)
            json_write_null(out, field->name);
    }
}

void write_fields(struct json_writer *out, const struct record *record, const void *row,
                  enum viewer viewer)
{
    write_fields_patch(out, &(struct difference){record, NULL, row, record_all_fields(record)},
                       viewer);
}
