// The studbook: every breed and colour that a keeper has ever owned.
#pragma once

#include "game/birds/looks.h"
#include "game/core/change.h"

enum { STUDBOOK_COLOUR_COUNT = 36 };

extern const struct vocabulary studbook_colour_words;

// The plainest cock that shows the colour.
struct genes studbook_colour_example(int colour);
struct looks studbook_colour_looks(int colour);
// `example` is the looks of one of the studbook's colours.
bool studbook_counts_as(const struct looks *looks, const struct looks *example);

// The looks of every colour, worked out once for a caller that sorts many birds.
struct colour_examples {
    struct looks looks[STUDBOOK_COLOUR_COUNT];
};

void studbook_fill_examples(struct colour_examples *examples);
// A grizzle has two.
word_set studbook_colours_of(const struct looks *looks, const struct colour_examples *examples);

// Without news or reward, for the birds that a loft starts with.
void studbook_record(struct loft *loft, const struct bird *bird);
void studbook_enter(struct change *change, const struct bird *bird);
// The first catch of each breed pays what the dealer would.
void studbook_enter_catch(struct change *change, const struct bird *bird);
