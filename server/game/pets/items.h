// The things that a pet can own.
#pragma once

#include "game/pets/species.h"

enum item {
    ITEM_ROPE,
    ITEM_BELLS,
    ITEM_MIRROR,
    ITEM_FERNS,
    ITEM_BATH,
    ITEM_BALL,
    ITEM_YARN_BALL,
    ITEM_JINGLE_BALL,
    ITEM_FLOWER,
    ITEM_SCARF,
    ITEM_HAT,
    ITEM_GLASSES,
    ITEM_SATCHEL,
    ITEM_THERMOSTAT,
    ITEM_COUNT,
};

enum item_kind { KIND_DECORATION, KIND_TOY, KIND_ACCESSORY, KIND_APPLIANCE };

struct item_facts {
    const char *id;
    enum item_kind kind;
    int price;                 // 0 if it comes with the pet
    double rolling_resistance; // of a toy
};

extern const struct item_facts items[ITEM_COUNT];
extern const struct vocabulary item_words, item_kind_words;

bool item_suits(enum item item, enum species_kind species);
