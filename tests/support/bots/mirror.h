// A client's copy of the state: patching it, reading it and comparing it.
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

enum { MIRROR_DIFFERENCE_BYTES = 200 };

// Applies a JSON Merge Patch, which may be NULL. The state shares no object with it afterwards.
void mirror_patch(json_t *state, json_t *patch);
// Says where two states first differ, such as "loft.coins: 12 against 13". False if they do not.
bool mirror_difference(json_t *one, json_t *other, char difference[MIRROR_DIFFERENCE_BYTES]);

// A path is keys with dots between. What is missing reads as NULL, 0, false or "".
json_t *value_at(const json_t *root, const char *path);
int64_t integer_at(const json_t *root, const char *path);
bool true_at(const json_t *root, const char *path);
const char *text_at(const json_t *root, const char *path);
bool text_is(const json_t *root, const char *path, const char *text);
// Whether the array at the path holds the text.
bool listed_at(const json_t *root, const char *path, const char *text);
// What a member that is no object will be once the patch, which may be NULL, is applied.
json_t *value_after(const json_t *root, const json_t *patch, const char *key);

// The first event of that kind in a message, or NULL.
json_t *event_of(const json_t *message, const char *kind);
