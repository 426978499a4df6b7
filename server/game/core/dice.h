// All of the game's chance. Dice are a keyed function of what is being rolled for, so the same
// question always gets the same answer, and nobody without the key can foresee it.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct dice_key {
    unsigned char bytes[16];
};

// Append only: a purpose's number is part of every roll made for it.
enum dice_purpose {
    DICE_STARTER,
    DICE_TRAINING,
    DICE_HAWK,
    DICE_STRAY,
    DICE_SHOP,
    DICE_TRAP,
    DICE_PRACTICE,
    DICE_TRICK,
    DICE_FORAGING,
    DICE_EGG,
    DICE_WEATHER,
    DICE_TOSS,
    DICE_WALK_IN,
    DICE_FAMILIAR,
    DICE_RINGED,
    DICE_COURSE,
    DICE_STANDARD,
    DICE_ADDRESS,
    DICE_LUCK,
    DICE_RIVAL,
    DICE_WANDER,
    DICE_NEW_NAME,
    DICE_ORDER,
    DICE_DERBY_RIVAL,
    DICE_DERBY_LUCK,
    DICE_STREET,
    DICE_MIX_CALLS,
    DICE_MIX,
    DICE_DRAWN_EGG,
};

struct dice_question {
    int64_t subject;  // such as a bird's id, or 0
    int32_t occasion; // the day, or a stored count of attempts
    uint8_t step;     // the tick or turn within the occasion
    uint8_t purpose;
    uint16_t draw; // counts the rolls made with these dice
};

struct dice {
    const struct dice_key *key;
    struct dice_question question;
};

// For simulations, which have to be repeatable. A loft's key is random.
struct dice_key dice_key_from_seed(uint64_t seed);
struct dice dice_for(const struct dice_key *key, enum dice_purpose purpose, int64_t subject,
                     int32_t occasion, int step);

// From 0 up to, but not including, 1.
double dice_fraction(struct dice *dice);
bool dice_chance(struct dice *dice, double chance);
// Both ends included.
int dice_between(struct dice *dice, int least, int most);
// An index, each as likely as its share of the weights.
size_t dice_weighted(struct dice *dice, const double *weights, size_t count);
double dice_normal(struct dice *dice, double mean, double deviation);
double dice_triangular(struct dice *dice, double least, double peak, double most);
