// One pigeon.
#pragma once

#include "game/birds/breeds.h"
#include "game/core/refusal.h"

enum __attribute__((packed)) bird_status {
    // The keeper's, and alive.
    BIRD_HOME,
    BIRD_OUTSIDE,
    BIRD_NESTING,
    BIRD_SQUAB,
    BIRD_TOSSED,
    BIRD_RACING,
    BIRD_SHOWING,
    BIRD_LISTED,
    BIRD_AT_STUD,
    BIRD_LOST,
    // At the loft, and not yet the keeper's to see.
    BIRD_EGG,
    BIRD_STRAY,
    // Departed.
    BIRD_DEAD,
    BIRD_SOLD,
    BIRD_RETIRED,
    BIRD_GONE,  // lost for good
    BIRD_FLOWN, // leaving no record here: a stray not caught, or a bird now in another loft
};

enum __attribute__((packed)) bird_origin {
    ORIGIN_STARTER,
    ORIGIN_SHOP,
    ORIGIN_STRAY,
    ORIGIN_NEIGHBOUR,
    ORIGIN_BRED
};

enum {
    SCORE_MAX = 100, // of stats, bond, condition, show quality and type
    BOND_TO_FLY = 100,
    RETIREMENT_AGE_DAYS = 1800,
    BLOOD_PARTS_MAX = 4,
    KNOWLEDGE_BYTES = 57,
};

// One breed's share of a bird. See breeding/blood.h.
struct blood_part {
    uint16_t breed;
    uint16_t share;
};

// Birds are most of a realm's memory, so the members are narrow, and the widest come first.
struct bird {
    int64_t id;
    const char *name;
    int64_t sire, dam; // 0 unless it was bred in the realm
    int64_t breeder;   // the keeper in whose nest it was laid; 0 if none, or if nobody knows
    int64_t heat;      // that it is racing or showing in, or 0
    double inbreeding; // Wright's coefficient
    breed_index breed; // a cross has its sire's, which gives only its class
    int32_t hatched_on_day;
    int32_t departed_on_day; // 0 while it is in the loft
    int32_t lost_on_day;     // 0 unless it is lost, or has come back as a stray
    int32_t price;           // 0 unless it is listed or at stud
    int32_t chicks;
    uint16_t races, race_wins, best_velocity;
    uint16_t shows, rosettes;
    struct blood_part blood[BLOOD_PARTS_MAX]; // all 0 if it is wholly of its breed
    enum sex sex;
    enum bird_origin origin;
    enum bird_status status;
    uint8_t stats[STAT_COUNT];
    uint8_t potentials[STAT_COUNT];
    uint8_t bond;
    uint8_t condition;
    uint8_t show_quality; // its own, for life
    uint8_t type;         // the part of its looks for a show that chicks inherit
    uint8_t longest_toss_km;
    uint8_t club_wins, regional_wins;
    bool is_cross;
    bool flew_today;
    int32_t last_flew_on_day; // before today, or 0
    bool in_usual_flock;
    bool in_kit; // see street/kit.h
    bool locked;
    bool dna_tested;
    bool found;       // it is lost, has been sent home, and waits for a perch
    bool reward_paid; // to a keeper who sent it home
    char ring[21];
    struct genes genes;
    uint8_t knowledge[KNOWLEDGE_BYTES]; // the keeper's, of those genes. See breeding/knowledge.h
};

static inline const struct breed *bird_breed(const struct bird *bird)
{
    return &breeds[bird->breed];
}

static inline bool bird_has_role(const struct bird *bird, enum role role)
{
    return !bird->is_cross && breed_has_role(bird_breed(bird), role);
}

static inline int32_t bird_age_days(const struct bird *bird, int32_t today)
{
    return today - bird->hatched_on_day;
}

// True if the bird is hatched, alive and its keeper's.
static inline bool bird_is_kept(const struct bird *bird)
{
    return bird->status <= BIRD_LOST;
}

static inline bool bird_is_entered(const struct bird *bird)
{
    return bird->status == BIRD_RACING || bird->status == BIRD_SHOWING;
}

// False for an egg, and for a stray that nobody has met.
static inline bool bird_is_known(const struct bird *bird)
{
    bool is_stranger = bird->status == BIRD_STRAY || bird->status == BIRD_FLOWN;
    return bird->status != BIRD_EGG && (!is_stranger || bird->lost_on_day);
}

// Each of these is for a kept bird, and says why not.

// At home or outside.
bool bird_is_about(const struct bird *bird, struct refusal *refusal);
// At home all day so far, and so free to be sold, paired or entered in anything.
bool bird_is_free(const struct bird *bird, struct refusal *refusal);
bool bird_is_tame(const struct bird *bird, struct refusal *refusal);
bool bird_is_unlocked(const struct bird *bird, struct refusal *refusal);
// `to_do` completes "old enough to ...".
bool bird_is_old_enough(const struct bird *bird, int32_t today, int age_days, const char *to_do,
                        struct refusal *refusal);
