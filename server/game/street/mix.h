// A mix: two neighbours' kits meet for three passes, and a bird follows the winner down.
#pragma once

#include "game/street/street.h"

enum {
    MIX_SIDES = 2,
    MIX_KEPT_ROUNDS = 2 * ROUNDS_A_WEEK,
    NONE_DRAWN = -1,
};

struct mix_side {
    struct street_keeper keeper;
    struct strengths strengths;
    struct calls calls;
    int luck[MIX_PASSES];
    size_t kit_count;
    struct bird kit[KIT_BIRDS_MAX]; // their names are borrowed
};

struct mix {
    int64_t id; // 0 until it is stored
    int64_t street_id;
    char street_name[STREET_NAME_BYTES];
    int32_t round;
    int winner; // a side
    int drawn;  // a place in the loser's kit, or NONE_DRAWN if that is empty
    struct mix_side sides[MIX_SIDES];
};

// A side's score in a pass, and the parts that add up to it.
struct pass_score {
    int strength, beats, repeats, luck;
    int total;
};

// Each call once, in an order by chance.
struct calls mix_roll_calls(struct dice *dice);
// The mix of this roof in the street's round, in which it is side 0. `lofts` has each side's, or
// NULL for the computer's and for one that cannot be read, which flies no birds.
void mix_fly(const struct dice_key *realm_key, const struct street *street, int roof,
             const struct loft *const lofts[MIX_SIDES], struct mix *mix);

struct pass_score mix_score(const struct mix *mix, int pass, int side);
int mix_pass_winner(const struct mix *mix, int pass);
int mix_passes_won(const struct mix *mix, int side);
// NULL if the loser flew no birds.
const struct bird *mix_drawn_bird(const struct mix *mix);
// Tells a side's loft of a mix that has been stored.
void mix_come_home(struct change *change, const struct mix *mix, int side);
