// A street of eight roofs: its name, its round robin, and its weekly table. A week is a season, and
// times are the realm clock's.
#pragma once

#include "game/contests/contests.h"
#include "game/orders/townsfolk.h"
#include "game/street/kit.h"

enum {
    STREET_ROOFS = 8,
    STREET_NAME_BYTES = 32,
    ROUND_MS = REALM_DAY_MS / 2,
    ROUNDS_A_WEEK = SEASON_MS / ROUND_MS,
    MIX_PASSES = 3,
    NO_ROOF = -1,
};

// One for each pass of a mix.
struct calls {
    enum kit_call of[MIX_PASSES];
};

// Who has a roof, or had it for a mix. The texts are borrowed.
struct street_keeper {
    int roof;
    int64_t id;                            // 0 for the computer
    const struct townsperson *townsperson; // only for the computer
    const char *name;
    const char *paint; // a decoration's id, or NULL
    bool is_former, is_banned;
};

struct roof {
    struct street_keeper keeper;
    int points, flown, won; // this week
    bool has_pennant;
    bool has_calls;
    struct calls calls; // sealed, for the next mix
};

struct street {
    int64_t id;
    char name[STREET_NAME_BYTES];
    int32_t season; // of the table
    int32_t round;  // the last that was flown, or that was due before the street was founded
    struct roof roofs[STREET_ROOFS];
};

// The latest that is due by then: from 1, or 0 before the first.
int32_t round_at(int64_t ms);
int64_t round_due_ms(int32_t round);
int32_t round_season(int32_t round);
// The roof that this one meets in that round.
int round_opponent(int32_t round, int roof);

// Streets that are founded one after another have different names.
void street_name(const struct dice_key *realm_key, int64_t id, char name[STREET_NAME_BYTES]);
// The first roof of that keeper, or with 0 of the computer; or NO_ROOF.
int street_roof_of(const struct street *street, int64_t keeper_id);
int street_count_keepers(const struct street *street);
// To a keeper, or with 0 to the computer. Either starts with nothing.
void street_hand_over(struct street *street, int roof, int64_t keeper_id);
// Gives out the pennants and clears the table, if that is of an earlier season.
void street_begin_week(struct street *street, int32_t season);
// From 1. Equal points share a place.
int street_place(const struct street *street, int roof);
// Puts a mix in the table, and uses up both roofs' calls.
void street_count_mix(struct street *street, int winning_roof, int losing_roof);
