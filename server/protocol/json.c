#include "protocol/json.h"

#include <math.h>
#include <obstack.h>
#include <stdlib.h>
#include <string.h>

#define obstack_chunk_alloc malloc // obstack stops the process if it fails
#define obstack_chunk_free free

enum {
    ARENA_CHUNK_BYTES = 256 * 1024, // a full loft's snapshot fits the chunk that is kept
    PRINT_GUESS_BYTES = 32 * 1024,

};

// Global because cJSON's allocator hooks are.
static struct obstack arena;
static void *arena_start;

void *json_allocate(size_t size)
{
    return obstack_alloc(&arena, (int)size);
}

const char *json_copy_text(const char *text)
{
    size_t size = text ? strlen(text) + 1 : 0;
    return text ? memcpy(json_allocate(size), text, size) : NULL;
}

static void leave_in_arena(void *block)
{
    (void)block;
}

void json_reset(void)
{
    if (arena_start) {
        obstack_free(&arena, arena_start);
    } else {
        obstack_begin(&arena, ARENA_CHUNK_BYTES);
        cJSON_InitHooks(&(cJSON_Hooks){json_allocate, leave_in_arena});
    }
    arena_start = json_allocate(1);
}

cJSON *json_put(cJSON *object, const char *key, cJSON *item)
{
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

// By hand, since a snapshot holds hundreds of numbers and printf would be most of its cost.
static const char *fixed_point(int64_t units, int decimals)
{
    enum { BYTES = sizeof "-0.9223372036854775808" };
    char *start = (char *)json_allocate(BYTES) + BYTES - 1;
    *start = '\0';
    for (int64_t rest = units; rest || decimals >= 0; rest /= 10) {
        *--start = (char)('0' + llabs(rest % 10));
        if (--decimals == 0)
            *--start = '.';
    }
    if (units < 0)
        *--start = '-';
    return start;
}

const char *json_decimal(int64_t value)
{
    return fixed_point(value, 0);
}

// Unlike cJSON_CreateRaw, it makes no copy.
static cJSON *raw_reference(const char *text)
{
    cJSON *item = cJSON_CreateStringReference(text);
    item->type = cJSON_Raw | cJSON_IsReference;
    return item;
}

cJSON *json_rounded(double value, int decimals)
{
    for (int i = 0; i < decimals; i++)
        value *= 10;
    return raw_reference(fixed_point(llround(value), decimals));
}

void json_put_integer(cJSON *object, const char *key, int64_t value)
{
    json_put(object, key, raw_reference(json_decimal(value)));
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

// NOLINTNEXTLINE(misc-no-recursion): only as deep as our own views
void json_reduce_to_patch(cJSON *after, const cJSON *before)
{
    const cJSON *was;
    cJSON_ArrayForEach (was, before) {
        cJSON *is = cJSON_GetObjectItemCaseSensitive(after, was->string);
        if (!is)
            json_put(after, was->string, cJSON_CreateNull());
        else if (cJSON_Compare(is, was, true))
            cJSON_DetachItemViaPointer(after, is);
        else if (cJSON_IsObject(is))
            json_reduce_to_patch(is, was);
    }
}

struct json_text json_print(const cJSON *item)
{
    const char *bytes = cJSON_PrintBuffered(item, PRINT_GUESS_BYTES, false);
    return (struct json_text){bytes, strlen(bytes)};
}
