#include "game/core/record.h"

#include <assert.h>
#include <string.h>

field_set record_all_fields(const struct record *record)
{
    assert(record->field_count <= RECORD_FIELDS_MAX);
    return ((field_set)1 << record->field_count) - 1;
}

// Names are never edited in place, so comparing their pointers is enough. A constant size lets the
// compiler compare without a call.
static bool is_same(const char *before, const char *after, size_t size)
{
    switch (size) {
    case sizeof(uint8_t):
        return *before == *after;
    case sizeof(int32_t):
        return memcmp(before, after, sizeof(int32_t)) == 0;
    case sizeof(int64_t):
        return memcmp(before, after, sizeof(int64_t)) == 0;
    default:
        return memcmp(before, after, size) == 0;
    }
}

field_set record_changed_fields(const struct record *record, const void *before, const void *after)
{
    field_set changed = 0;
    if (memcmp(before, after, record->size) == 0)
        return changed;
    for (size_t i = 0; i < record->field_count; i++) {
        const struct field *field = &record->fields[i];
        if (!is_same((const char *)before + field->offset, (const char *)after + field->offset,
                     field->size))
            changed |= (field_set)1 << i;
    }
    return changed;
}

double field_most(const struct field *field)
{
    if (field->most != 0)
        return field->most;
    if (field->type == FIELD_BOOLEAN)
        return 1;
    switch (field->size) {
    case sizeof(uint8_t):
        return UINT8_MAX;
    case sizeof(uint16_t):
        return UINT16_MAX;
    case sizeof(int32_t):
        return FIELD_COUNT_MAX;
    default:
        return FIELD_INTEGER_MAX;
    }
}

int64_t field_number(const struct field *field, const void *row)
{
    const void *value = (const char *)row + field->offset;
    switch (field->size) {
    case sizeof(uint8_t):
        return *(const uint8_t *)value;
    case sizeof(uint16_t):
        return *(const uint16_t *)value;
    case sizeof(int32_t):
        return *(const int32_t *)value;
    default:
        return *(const int64_t *)value;
    }
}

void field_set_number(const struct field *field, void *row, int64_t value)
{
    void *place = (char *)row + field->offset;
    switch (field->size) {
    case sizeof(uint8_t):
        *(uint8_t *)place = (uint8_t)value;
        break;
    case sizeof(uint16_t):
        *(uint16_t *)place = (uint16_t)value;
        break;
    case sizeof(int32_t):
        *(int32_t *)place = (int32_t)value;
        break;
    default:
        *(int64_t *)place = value;
    }
}

double field_real(const struct field *field, const void *row)
{
    return *(const double *)((const char *)row + field->offset);
}

const char *field_text(const struct field *field, const void *row)
{
    const void *value = (const char *)row + field->offset;
    switch (field->type) {
    case FIELD_WORD:
        return vocabulary_word(field->words, (int)field_number(field, row));
    case FIELD_NAME:
        return *(const char *const *)value;
    default:
        return value;
    }
}
