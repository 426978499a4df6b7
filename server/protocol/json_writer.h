// Writes JSON straight into text, in scratch memory. It is for what is sent often or is large,
// where a tree would cost several times as much.
#pragma once

#include "protocol/json.h"

struct json_writer {
    char *start, *end, *limit;
};

struct json_writer json_begin_object(void);
struct json_writer json_begin_array(void);
// Closes what was begun. The text is terminated, and lasts until scratch_reset.
struct json_text json_finish(struct json_writer *out);
// The same, to go into a tree. Nothing can be added to the item, or found in it.
cJSON *json_finish_as_item(struct json_writer *out);
// True of an object or array with nothing in it, and of no text at all.
bool json_is_empty(struct json_text container);

// Each of the rest writes a member, or with a NULL key an element. Keys are not escaped.

// Returns where the member starts.
size_t json_open_object(struct json_writer *out, const char *key);
void json_close_object(struct json_writer *out);
// Takes the member back if nothing was written into it.
void json_close_unless_empty(struct json_writer *out, size_t start);
void json_open_array(struct json_writer *out, const char *key);
void json_close_array(struct json_writer *out);

// NULL is left out.
void json_write_text(struct json_writer *out, const char *key, const char *text);
// The same, for a word of our own that needs no escapes.
void json_write_word(struct json_writer *out, const char *key, const char *word);
void json_write_integer(struct json_writer *out, const char *key, int64_t value);
void json_write_rounded(struct json_writer *out, const char *key, double value, int decimals);
void json_write_id(struct json_writer *out, const char *key, int64_t id);
void json_write_boolean(struct json_writer *out, const char *key, bool value);
// For a member that is left out while it is false.
void json_write_if_true(struct json_writer *out, const char *key, bool value);
void json_write_null(struct json_writer *out, const char *key);
// A value that is JSON already.
void json_write_raw(struct json_writer *out, const char *key, struct json_text value);
