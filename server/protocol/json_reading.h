// cJSON, made strict to read. What is read lasts until scratch_reset.
#pragma once

#include "game/core/refusal.h"
#include "protocol/json.h"

#define JSON_INTEGER_MAX 9007199254740991 // 2^53 - 1: what a double holds exactly

// Reads one object. Even when it refuses, `*object` is as much as could be read, or NULL.
bool json_read_object(const char *text, size_t length, cJSON **object, struct refusal *refusal);
// Sets each of `members` to the member with that name, or NULL. Names match in any letter case.
// Refuses a member that is not named, or comes twice.
bool json_read_members(const cJSON *object, const char *const *names, size_t count,
                       const cJSON **members, struct refusal *refusal);
bool json_read_integer(const cJSON *item, int64_t least, int64_t most, int64_t *value);
// A sender's text if it is fit to quote in a message, or else a stand-in.
const char *json_quotable(const char *text);
