// The lofts that the computer keeps on a street's free roofs. All about them follows from the
// realm's key, so nothing is stored, and a roof that is given back has its old keeper again.
#pragma once

#include "game/street/street.h"

struct computer_loft {
    const struct dice_key *realm_key;
    int64_t street_id;
    int roof;
    int32_t season; // its habit and its birds are new each week
};

// One of the townsfolk, who has no other roof on the street.
struct street_keeper computer_loft_keeper(struct computer_loft loft);
// How that person flies a flock, in a sentence. It gives nothing away.
const char *computer_loft_manner(const struct townsperson *townsperson);
struct strengths computer_loft_strengths(struct computer_loft loft);
// Its habit, or else the calls that came by chance.
struct calls computer_loft_calls(struct computer_loft loft, struct calls by_chance,
                                 struct dice *dice);
// Birds like the shop's, but tame and with no id. Returns how many.
size_t computer_loft_kit(struct computer_loft loft, struct bird birds[KIT_BIRDS_MAX]);
// How many of its birds are in the sky.
int computer_loft_flying(struct computer_loft loft, int64_t now_ms);
