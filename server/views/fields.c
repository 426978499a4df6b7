#include "views/fields.h"

enum { REAL_DECIMALS = 6 };

void put_word(cJSON *object, const char *key, const struct vocabulary *words, int value)
{
    json_put_constant(object, key, vocabulary_word(words, value));
}

void put_words(cJSON *object, const char *key, const struct vocabulary *words, word_set set)
{
    cJSON *list = json_put_array(object, key);
    for (int word = 0; word < words->count; word++) {
        if (word_set_has(set, word))
            json_append_constant(list, vocabulary_word(words, word));
    }
}

static void put_field(cJSON *object, const struct field *field, const void *row)
{
    switch (field->type) {
    case FIELD_ID:
        json_put_id(object, field->name, field_number(field, row));
        break;
    case FIELD_INTEGER:
        json_put_integer(object, field->name, field_number(field, row));
        break;
    case FIELD_REAL:
        json_put(object, field->name, json_rounded(field_real(field, row), REAL_DECIMALS));
        break;
    case FIELD_BOOLEAN:
        json_put_boolean(object, field->name, field_number(field, row));
        break;
    case FIELD_WORD:
        json_put_constant(object, field->name, field_text(field, row));
        break;
    case FIELD_WORDS:
        put_words(object, field->name, field->words, (word_set)field_number(field, row));
        break;
    default:
        json_put_text(object, field->name, field_text(field, row));
    }
}

static bool is_left_out(const struct field *field, const void *row)
{
    if (!field->unless_zero)
        return false;
    return field->type == FIELD_REAL ? field_real(field, row) == 0 : field_number(field, row) == 0;
}

cJSON *fields_patch(const struct difference *difference, enum viewer viewer)
{
    cJSON *object = cJSON_CreateObject();
    for (size_t i = 0; i < difference->record->field_count; i++) {
        const struct field *field = &difference->record->fields[i];
        bool is_seen = viewer == VIEWER_KEEPER ? field->visible : field->public;
        if (!is_seen || !field_set_has(difference->fields, i))
            continue;
        if (!is_left_out(field, difference->after))
            put_field(object, field, difference->after);
        else if (difference->before)
            json_put(object, field->name, cJSON_CreateNull());
    }
    return object;
}

cJSON *fields_json(const struct record *record, const void *row, enum viewer viewer)
{
    return fields_patch(&(struct difference){record, NULL, row, record_all_fields(record)}, viewer);
}
