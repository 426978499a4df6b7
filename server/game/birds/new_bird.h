// Makes new birds: starters, shop birds, strays and chicks.
#pragma once

#include "game/core/change.h"

struct new_bird {
    breed_index breed;
    enum sex sex;
    enum bird_origin origin;
    int age_days;
    uint8_t bond;
};

// A named, ringed bird at home, with genes from its breed's pool and its breed's typical stats.
struct bird *new_bird_add(struct change *change, struct new_bird facts, struct dice *dice);
// The like, for a loft of the computer's, to which it is not added. It has no id, and nothing is
// known of its genes.
struct bird new_bird_of_computer(const struct loft *loft, struct new_bird facts, int serial,
                                 struct dice *dice);
// One whose breed and genes come from its parents. It has yet to be given stats.
struct bird *new_bird_add_chick(struct change *change, struct new_bird facts,
                                const struct bird *sire, const struct bird *dam, struct dice *dice);
