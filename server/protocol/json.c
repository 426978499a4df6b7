#include "protocol/json.h"

#include <ctype.h>
#include <math.h>
#include <obstack.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

#define obstack_chunk_alloc malloc // obstack stops the process if it fails
#define obstack_chunk_free free

enum {
    ARENA_CHUNK_BYTES = 256 * 1024, // a full loft's snapshot fits the chunk that is kept
    PRINT_GUESS_BYTES = 32 * 1024,
    QUOTABLE_BYTES_MAX = 48,
    EXCERPT_BYTES_MAX = 12,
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

static bool is_utf8(const char *text, size_t length)
{
    return utf8proc_decompose((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)length, NULL, 0,
                              0) >= 0;
}

// cJSON would end a string there, and it reads a \u with bad digits as one too.
static bool holds_nul(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\0')
            return true;
        if (text[i] != '\\' || ++i + 4 >= length || text[i] != 'u')
            continue;
        char digits[5] = {text[i + 1], text[i + 2], text[i + 3], text[i + 4]};
        if (strspn(digits, "0123456789abcdefABCDEF") < 4 || strcmp(digits, "0000") == 0)
            return true;
    }
    return false;
}

static bool refuse_syntax(const char *text, size_t length, const char *mistake,
                          struct refusal *refusal)
{
    if (length == 0)
        return refuse(refusal, "malformed", "The text is empty. It must be a JSON object.");
    while (mistake > text && (mistake == text + length || isspace((unsigned char)*mistake)))
        mistake--;
    int line = 1;
    for (const char *each = text; each < mistake; each++)
        line += *each == '\n';
    int shown = 0;
    while (shown < EXCERPT_BYTES_MAX && mistake + shown < text + length &&
           isprint((unsigned char)mistake[shown]))
        shown++;
    return refuse(refusal, "malformed", "The text is not valid JSON: see line %d, near `%.*s`.",
                  line, shown, mistake);
}

bool json_read_object(const char *text, size_t length, cJSON **object, struct refusal *refusal)
{
    *object = NULL;
    if (!is_utf8(text, length))
        return refuse(refusal, "malformed", "The text is not UTF-8.");

    const char *end = text;
    *object = cJSON_ParseWithLengthOpts(text, length, &end, false);
    if (holds_nul(text, length))
        return refuse(
            refusal, "malformed",
            "The text holds a NUL character or a bad \\u escape. It must be JSON in UTF-8.");
    while (*object && end < text + length && isspace((unsigned char)*end))
        end++;
    if (!*object || end != text + length)
        return refuse_syntax(text, length, end, refusal);
    if (!cJSON_IsObject(*object))
        return refuse(refusal, "malformed", "The JSON must be one object, in { and }.");
    return true;
}

bool json_read_members(const cJSON *object, const char *const *names, size_t count,
                       const cJSON **members, struct refusal *refusal)
{
    for (size_t i = 0; i < count; i++)
        members[i] = NULL;

    const cJSON *member;
    cJSON_ArrayForEach (member, object) {
        size_t i = 0;
        while (i < count && strcasecmp(names[i], member->string) != 0)
            i++;
        if (i == count)
            return refuse(refusal, "bad_argument", "There is no field \"%s\" here.",
                          json_quotable(member->string));
        if (members[i])
            return refuse(refusal, "bad_argument", "The field \"%s\" is given twice.", names[i]);
        members[i] = member;
    }
    return true;
}

bool json_read_integer(const cJSON *item, int64_t least, int64_t most, int64_t *value)
{
    double number = cJSON_GetNumberValue(item); // NaN for anything else
    if (!(number >= (double)least && number <= (double)most && number == floor(number)))
        return false;
    *value = (int64_t)number;
    return true;
}

const char *json_quotable(const char *text)
{
    for (size_t i = 0; text[i]; i++) {
        if (i == QUOTABLE_BYTES_MAX || iscntrl((unsigned char)text[i]))
            return "...";
    }
    return is_utf8(text, strlen(text)) ? text : "...";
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
