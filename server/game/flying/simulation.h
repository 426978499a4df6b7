// Plays one day many times over, through the game's own ticks, and counts what happens.
#pragma once

#include "game/core/loft.h"

// The arrays of birds follow the loft's order.
struct tally {
    int64_t days;
    int64_t training_rolls, training_gains;
    int64_t hawk_visits;
    int64_t picked[PERCHES_MAX], killed[PERCHES_MAX];
    int64_t strays, young_strays;
    int64_t strays_by_rarity[RARITY_COUNT], strays_by_class[CLASS_COUNT];
};

// Every day starts from `dawn`, whose birds have the ids 1, 2, 3 and so on.
void simulation_run(const struct loft *dawn, int32_t days, uint64_t seed, struct tally *tally);
