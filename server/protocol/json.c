#include "protocol/json.h"

#include "base/decimal.h"

#include <assert.h>
#include <string.h>

enum { PRINT_GUESS_BYTES = 4 * 1024 };

static void leave_in_scratch(void *block)
{
    (void)block;
}

__attribute__((constructor)) static void allocate_from_scratch(void)
{
    cJSON_InitHooks(&(cJSON_Hooks){scratch_allocate, leave_in_scratch});
}

cJSON *json_put(cJSON *object, const char *key, cJSON *item)
{
    assert(!cJSON_IsRaw(object));
    cJSON_AddItemToObjectCS(object, key, item);
    return item;
}

cJSON *json_put_object(cJSON *object, const char *key)
{
    return json_put(object, key, cJSON_CreateObject());
}

cJSON *json_put_array(cJSON *object, const char *key)
{
    return json_put(object, key, cJSON_CreateArray());
}

void json_put_constant(cJSON *object, const char *key, const char *text)
{
    json_put(object, key, cJSON_CreateStringReference(text));
}

void json_put_text(cJSON *object, const char *key, const char *text)
{
    json_put(object, key, cJSON_CreateString(text));
}

const char *json_decimal(int64_t value)
{
    return scratch_copy_text(decimal_of(value).text);
}

cJSON *json_raw(const char *text)
{
    cJSON *item = cJSON_CreateStringReference(text);
    item->type = cJSON_Raw | cJSON_IsReference;
    return item;
}

cJSON *json_rounded(double value, int decimals)
{
    char *text = scratch_allocate(DECIMAL_BYTES);
    *decimal_write_rounded(text, value, decimals) = '\0';
    return json_raw(text);
}

void json_put_integer(cJSON *object, const char *key, int64_t value)
{
    json_put(object, key, json_raw(json_decimal(value)));
}

void json_put_number(cJSON *object, const char *key, double value)
{
    json_put(object, key, cJSON_CreateNumber(value));
}

void json_put_boolean(cJSON *object, const char *key, bool value)
{
    json_put(object, key, cJSON_CreateBool(value));
}

void json_put_if_true(cJSON *object, const char *key, bool value)
{
    if (value)
        json_put(object, key, cJSON_CreateTrue());
}

void json_put_id(cJSON *object, const char *key, int64_t id)
{
    json_put_constant(object, key, json_decimal(id));
}

cJSON *json_append_object(cJSON *array)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

void json_append_constant(cJSON *array, const char *text)
{
    cJSON_AddItemToArray(array, cJSON_CreateStringReference(text));
}

struct json_text json_print(const cJSON *item)
{
    const char *bytes = cJSON_PrintBuffered(item, PRINT_GUESS_BYTES, false);
    return (struct json_text){bytes, strlen(bytes)};
}
