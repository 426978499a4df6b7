// A record's visible fields as JSON.
#pragma once

#include "game/core/record.h"
#include "protocol/json.h"

// The loft's keeper sees the fields that are visible, and anyone else those that are public.
enum viewer { VIEWER_KEEPER, VIEWER_ANYONE };

cJSON *fields_json(const struct record *record, const void *row, enum viewer viewer);
// A merge patch, for a row that is added or altered.
cJSON *fields_patch(const struct difference *difference, enum viewer viewer);

void put_word(cJSON *object, const char *key, const struct vocabulary *words, int value);
// As a list.
void put_words(cJSON *object, const char *key, const struct vocabulary *words, word_set set);
