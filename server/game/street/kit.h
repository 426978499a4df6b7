// A kit: the birds that fly for a loft in its street's mixes, and what they are worth for each
// call. Being in it keeps a bird from nothing.
#pragma once

#include "game/core/change.h"

// Each beats the next, and the last beats the first.
enum kit_call { CALL_CLIMB, CALL_CUT, CALL_DROP, CALL_COUNT };
extern const struct vocabulary call_words;

enum { KIT_BIRDS_MAX = 5 };

// A figure for each call.
struct strengths {
    int of[CALL_COUNT];
};

double kit_knack(const struct bird *bird, enum kit_call call);
struct strengths kit_strengths(const struct bird *birds, size_t count);

// Of a bird that is kept.
bool kit_takes(const struct bird *bird, struct refusal *refusal);
// In place of those that were in it.
bool kit_choose(struct change *change, const struct bird_ids *birds);

// Each of these copies the birds, and returns how many.
size_t kit_of(const struct loft *loft, struct bird birds[KIT_BIRDS_MAX]);
// A strong all-round kit, from all the birds that could be in one.
size_t kit_suggest(const struct loft *loft, struct bird birds[KIT_BIRDS_MAX]);
