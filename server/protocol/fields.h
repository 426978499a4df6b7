// A record's visible fields as JSON.
#pragma once

#include "game/record.h"
#include "protocol/json.h"

cJSON *fields_json(const struct record *record, const void *row);
// Only those that are public.
cJSON *fields_for_anyone(const struct record *record, const void *row);
// A merge patch, for a row that is added or altered.
cJSON *fields_patch(const struct difference *difference);

// As a list.
void put_words(cJSON *object, const char *key, const struct vocabulary *words, word_set set);
