// A show: the season's standard, and the judge's marks.
#pragma once

#include "game/birds/bird.h"
#include "game/birds/traits.h"

enum { STANDARD_TRAITS = 3 };

struct marks {
    double quality, type, condition, traits;
    word_set traits_met;
};

// Three heritable traits that one bird can show together.
word_set show_standard(const struct dice_key *realm_key, int32_t season);
// Of the show that starts then.
word_set show_standard_at(const struct dice_key *realm_key, int64_t starts_ms);
struct marks show_marks(word_set standard, const struct bird *bird);
double show_merit(const struct marks *marks);
// The judge's own eye.
double show_roll_luck(struct dice *dice);

// Gives a blue bar the genes, quality, type and condition that would earn about this score.
void show_dress_rival(word_set standard, double score, struct bird *rival, struct dice *dice);
