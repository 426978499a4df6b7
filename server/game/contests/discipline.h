// All that differs between a heat of racing and one of showing.
#pragma once

#include "game/contests/heat.h"

struct discipline {
    // Before luck.
    double (*merit)(const struct dice_key *realm_key, enum contest_kind contest, int64_t starts_ms,
                    const struct bird *bird);
    double (*roll_luck)(struct dice *dice);
    void (*set_score)(const struct dice_key *realm_key, const struct heat *heat,
                      struct runner *runner, double merit_and_luck);
    // Gives a bird of a known breed and sex the rest of what a watcher sees.
    void (*dress_rival)(const struct dice_key *realm_key, const struct heat *heat,
                        double merit_and_luck, struct bird *rival, struct dice *dice);
    // From 0 to 1, when this share of the heat's time has gone.
    double (*progress)(const struct dice_key *realm_key, const struct heat *heat,
                       const struct runner *runner, double elapsed);
};

const struct discipline *discipline_of(enum contest_kind contest);
