// The realm's register, which credits the first keeper to breed each colour in each breed. The
// colours are the studbook's. A graded-up bird counts as its breed, and a cross as none.
#pragma once

#include "game/breeding/studbook.h"

struct colour_register {
    word_set claimed[BREED_COUNT];
    struct colour_examples examples;
};

// With nothing claimed.
void colour_register_init(struct colour_register *book);
// The colours that a chick of this bird's breed would claim with these looks.
word_set colour_register_unclaimed(const struct colour_register *book, const struct bird *bird,
                                   const struct looks *looks);
// The same, for a bird's own looks.
word_set colour_register_unclaimed_of(const struct colour_register *book, const struct bird *bird);
// For a chick that has just hatched. It only emits the events: the realm makes the entries from
// those, once the change is kept.
void colour_register_enter(struct change *change, const struct bird *chick);
