// The people who place orders. They are all run by the computer.
#pragma once

#include "game/core/vocabulary.h"

enum { TOWNSFOLK_COUNT = 12, LETTERS_EACH = 2 };

// Why they want a bird, and what they write once they have it.
struct letters {
    const char *wish, *thanks;
};

struct townsperson {
    const char *id;
    const char *name, *trade;
    struct letters letters[LETTERS_EACH];
};

// Those who place easy orders come first, and those who place hard ones last.
extern const struct townsperson townsfolk[TOWNSFOLK_COUNT];
extern const struct vocabulary townsfolk_words;
