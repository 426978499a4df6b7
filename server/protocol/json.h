// cJSON's trees, made quick to build. Every item and text is in scratch memory, and is never freed
// by itself.
#pragma once

#include "base/scratch.h"

#include <cJSON.h>
#include <stdbool.h>
#include <stdint.h>

struct json_text {
    const char *bytes;
    size_t length;
};

#define json_reset scratch_reset
#define json_allocate scratch_allocate
#define json_copy_text scratch_copy_text

// Keys are not copied: they must last until scratch_reset.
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
// An id as a key, or as an element.
const char *json_decimal(int64_t value);
// To so many decimals. It prints several times faster than a plain number.
cJSON *json_rounded(double value, int decimals);
// An item that is printed as this JSON, which is not copied.
cJSON *json_raw(const char *text);
cJSON *json_append_object(cJSON *array);
void json_append_constant(cJSON *array, const char *text);

// The text is terminated.
struct json_text json_print(const cJSON *item);
