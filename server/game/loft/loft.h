// Everything that one keeper has, as plain data.
#pragma once

#include "game/loft/bird.h"
#include "game/pets/pet.h"
#include "game/refusal.h"

enum {
    PERCHES_MAX = 50,
    LOFT_BIRDS_MAX = 64, // a full loft, and the strays that come and go within one change
};

struct stray {
    int64_t bird; // 0 if none waits
    int32_t leaves_on_day;
    bool frightened; // until the day changes
};

enum mood { MOOD_FEEDING, MOOD_CURIOUS, MOOD_ALERT };

// The catching game at the Trap.
struct attempt {
    int64_t bird;     // 0 if none is under way
    int32_t occasion; // tells its rolls from those of any other attempt on this bird
    bool practice;
    uint8_t distance;
    uint8_t grain;
    uint8_t turns_left;
    enum mood mood;
    enum mood posture; // what the keeper sees of the mood
};

struct away_report {
    int32_t days; // 0 if there is no report
    int32_t left_on_day;
    int32_t flock_size;
    int64_t feed_cost;
};

// It owns its birds, and their names and its pets'. A change's copy of it does not.
struct loft {
    struct dice_key key;
    int64_t coins;

    bool has_woken;       // the calendar starts with the first connection
    int32_t awake_in_run; // of the daemon, or 0; it tells admins who is online
    int32_t day;          // from 1
    int32_t day_ms;       // the place in the day, as of accounted_ms
    int32_t carried_ms;   // time away that has not yet made a whole day
    int64_t accounted_ms; // on the realm's clock

    bool has_trap;
    bool hand_fed_today;
    int32_t perches;
    int32_t birds_bought;
    int32_t practices;
    int32_t strays_caught;

    struct stray stray;
    struct attempt attempt;
    struct away_report away;
    struct pet pets[SPECIES_COUNT];

    size_t bird_count;
    struct bird *birds; // by rising id
};

#define FOR_EACH_BIRD(bird, loft)                                                                  \
    for (struct bird *bird = (loft)->birds; bird < (loft)->birds + (loft)->bird_count; bird++)

// NULL if the loft has no such bird.
struct bird *loft_bird(const struct loft *loft, int64_t id);
// The bird dies, is sold or flies off.
void loft_lose_bird(struct loft *loft, struct bird *bird, enum bird_status fate);
// For a bird that can no longer stand at the Trap.
void loft_end_attempt_on(struct loft *loft, const struct bird *bird);
int loft_kept_count(const struct loft *loft);
bool loft_can_afford(const struct loft *loft, int64_t price, struct refusal *refusal);
void loft_free(struct loft *loft);
