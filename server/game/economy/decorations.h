// What a keeper buys for the loft's looks. None of it changes the odds.
#pragma once

#include "game/core/change.h"

enum { DECORATION_COUNT = 10 };

struct decoration {
    const char *id;
    const char *name;
    int price;
    bool is_paint; // only one is on at a time
    const char *description;
};

extern const struct decoration decorations[DECORATION_COUNT];
extern const struct vocabulary decoration_words;

// It goes up at once.
void decorations_add(struct change *change, int decoration);
bool decorations_show(struct change *change, int decoration, bool on);
// The id of the paint among them, or NULL.
const char *decorations_paint(word_set on_show);
