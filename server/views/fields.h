// A record's visible fields as JSON.
#pragma once

#include "game/core/record.h"
#include "protocol/json_writer.h"

// The loft's keeper sees the fields that are visible, and anyone else those that are public.
enum viewer { VIEWER_KEEPER, VIEWER_ANYONE };

// These two write members, into an object that is open.
void write_fields(struct json_writer *out, const struct record *record, const void *row,
                  enum viewer viewer);
// A merge patch, for a row that is added or altered.
void write_fields_patch(struct json_writer *out, const struct difference *difference,
                        enum viewer viewer);

void write_word(struct json_writer *out, const char *key, const struct vocabulary *words,
                int value);
void put_word(cJSON *object, const char *key, const struct vocabulary *words, int value);
// As a list.
void write_words(struct json_writer *out, const char *key, const struct vocabulary *words,
                 word_set set);
void put_words(cJSON *object, const char *key, const struct vocabulary *words, word_set set);
