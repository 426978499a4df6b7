// cJSON, made quick to write. Every item and text lives in one arena until json_reset, and is never
// freed by itself. For the loop's thread only.
#pragma once

#include <cJSON.h>
#include <stdbool.h>
#include <stdint.h>

struct json_text {
    const char *bytes;
    size_t length;
};

// Frees all items and texts. Call it once before any other use, and after each piece of work.
void json_reset(void);
// Memory that lasts until then.
void *json_allocate(size_t size);
// A copy that lasts until then. NULL gives NULL.
const char *json_copy_text(const char *text);

// Keys are not copied: they must last until json_reset.
cJSON *json_put(cJSON *object, const char *key, cJSON *item);
cJSON *json_put_object(cJSON *object, const char *key);
cJSON *json_put_array(cJSON *object, const char *key);
// Nor is a constant.
void json_put_constant(cJSON *object, const char *key, const char *text);
void json_put_text(cJSON *object, const char *key, const char *text);
void json_put_integer(cJSON *object, const char *key, int64_t value);
void json_put_number(cJSON *object, const char *key, double value);
void json_put_boolean(cJSON *object, const char *key, bool value);
// For a member that is left out while it is false.
void json_put_if_true(cJSON *object, const char *key, bool value);
void json_put_id(cJSON *object, const char *key, int64_t id);
const char *json_decimal(int64_t value);
// To so many decimals. It prints several times faster than a plain number.
cJSON *json_rounded(double value, int decimals);
cJSON *json_append_object(cJSON *array);
void json_append_constant(cJSON *array, const char *text);

// Strikes out of an object what was already so, which leaves a JSON Merge Patch from `before`.
void json_reduce_to_patch(cJSON *after, const cJSON *before);

// The text is terminated.
struct json_text json_print(const cJSON *item);
