// One seeded keeper, alone in a realm, from the first click: when things happened, and what paid.
#pragma once

#include "pace/fancier.h"
#include "pace/street_balance.h"

enum milestone {
    FIRST_STRAY,
    FIRST_CATCH,
    FIRST_CHICKS,
    FIRST_ORDER,
    FIRST_DERBY,
    CLUB_WIN,
    SIXTEEN_PERCHES,
    SHOW_WIN,
    REGIONAL_WIN,
    NATIONAL_WIN,
    FIFTY_PERCHES,
    MILESTONE_COUNT,
};

extern const char *const milestone_names[MILESTONE_COUNT];

enum figure {
    UPSET_PERCENT,
    LONGEST_WAIT_DAYS, // between one goal, enlargement or filled order and the next
    EMPTY_DAYS,        // with nothing to work towards
    DAYS_WITHOUT_ORDER,
    EASY_PERCENT,
    MIDDLING_PERCENT,
    HARD_PERCENT,
    REGISTER_FIRSTS,
    BEST_TYPE,
    FIGURE_COUNT,
};

extern const char *const figure_names[FIGURE_COUNT];

// Each is an object of rates: coins an hour of play by the ledger's reasons, early and late, and
// commands in 20 minutes of play by their types.
enum rates { EARLY_COINS, LATE_COINS, DECISIONS, CHORES, RATES_COUNT };

enum { EARLY_HOURS = 2, LATE_HOURS = 6 }; // of play: the first, and the last

enum { KIT_LOOKS = 4 };
// The days of the realm's clock on which the kit is looked at.
extern const int kit_look_days[KIT_LOOKS];

struct career {
    double minutes[MILESTONE_COUNT]; // of the realm's clock; INFINITY if it never came
    json_t *rates[RATES_COUNT];
    double figures[FIGURE_COUNT];
    struct kit kits[KIT_LOOKS];
    int kits_seen;
};

// For `hours` of the realm's clock.
struct career career_play(const struct habit *habit, uint64_t seed, int hours);
void career_free(struct career *career);
