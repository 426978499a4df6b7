// One pigeon.
#pragma once

#include "game/loft/breeds.h"

enum bird_status {
    BIRD_HOME,
    BIRD_OUTSIDE,
    BIRD_STRAY, // waiting by the Trap; not yet the keeper's
    BIRD_DEAD,
    BIRD_SOLD,
    BIRD_FLOWN, // a stray that left uncaught, of which no record is kept
};

enum bird_origin { ORIGIN_STARTER, ORIGIN_SHOP, ORIGIN_STRAY, ORIGIN_NEIGHBOUR };

enum {
    SCORE_MAX = 100, // of stats, bond, condition and show quality
    BOND_TO_FLY = 100,
};

struct bird {
    int64_t id;
    const char *name;
    breed_index breed;
    enum sex sex;
    enum bird_origin origin;
    enum bird_status status;
    int32_t hatched_on_day;
    int32_t departed_on_day; // 0 while it is in the loft
    uint8_t stats[STAT_COUNT];
    uint8_t potentials[STAT_COUNT];
    uint8_t bond;
    uint8_t condition;
    uint8_t show_quality;
    bool flew_today;
    bool in_usual_flock;
    char ring[21];
    struct genes genes;
};

static inline const struct breed *bird_breed(const struct bird *bird)
{
    return &breeds[bird->breed];
}

// True if the bird is alive and its keeper's, and so takes a perch.
static inline bool bird_is_kept(const struct bird *bird)
{
    return bird->status == BIRD_HOME || bird->status == BIRD_OUTSIDE;
}
