// Makes the birds that come from outside the loft: starters, shop birds and strays.
#pragma once

#include "game/loft/change.h"

struct newcomer {
    breed_index breed;
    enum sex sex;
    enum bird_origin origin;
    int age_days;
    uint8_t bond;
};

// A named, ringed bird at home, with its breed's typical stats.
struct bird *newcomer_add(struct change *change, struct newcomer newcomer, struct dice *dice);
enum sex newcomer_roll_sex(struct dice *dice);
