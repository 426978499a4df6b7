// Adopting a pet and providing for it.
#pragma once

#include "game/core/change.h"

bool keeping_adopt(struct change *change, enum species_kind species, enum coat coat,
                   const char *name, int64_t now_ms);
bool keeping_feed(struct change *change, struct pet *pet, enum food food);
void keeping_clean(struct pet *pet);
bool keeping_set_climate(struct change *change, struct pet *pet, enum climate climate);
bool keeping_wake(struct change *change, struct pet *pet);

// What is bought is put to use at once.
bool keeping_buy(struct change *change, struct pet *pet, enum item item);
bool keeping_use(struct change *change, struct pet *pet, enum item item, bool on);
bool keeping_owns(struct change *change, const struct pet *pet, enum item item);
// Pays for a trick or for finds, and says so.
void keeping_earn(struct change *change, const struct pet *pet, const char *source, int coins);
