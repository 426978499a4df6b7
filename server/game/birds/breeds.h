// The breeds, and the classes, rarities, roles and stats by which they differ.
#pragma once

#include "game/birds/genes.h"

enum stat_kind {
    STAT_SPEED,
    STAT_STAMINA,
    STAT_NAVIGATION,
    STAT_POWER,
    STAT_INTELLIGENCE,
    STAT_COUNT,
};

enum breed_class { CLASS_RACING, CLASS_FLYING, CLASS_FANCY, CLASS_COUNT };

// The value is the rarity's step.
enum rarity {
    RARITY_COMMON,
    RARITY_UNCOMMON,
    RARITY_RARE,
    RARITY_EPIC,
    RARITY_LEGENDARY,
    RARITY_MYTHIC,
    RARITY_COUNT,
};

enum role { ROLE_ANCHOR, ROLE_HIGH_FLYER, ROLE_ROLLER, ROLE_SHOW, ROLE_COUNT };

struct breed {
    const char *id;
    const char *name;
    enum breed_class breed_class;
    enum rarity rarity;
    unsigned roles;            // a bit for each enum role
    uint8_t stats[STAT_COUNT]; // of a shop bird
    const char *origin;
    const char *ring_country;
    const char *description;
    struct gene_pool genes;
};

enum { BREED_COUNT = 41 };

// An index into `breeds`.
typedef int32_t breed_index;

extern const struct breed breeds[];
extern const struct vocabulary breed_words, stat_words, class_words, rarity_words, role_words;

static inline bool breed_has_role(const struct breed *breed, enum role role)
{
    return (breed->roles >> role) & 1;
}
