// A pet's needs in words: its mood, and what it wants from its keeper.
#pragma once

#include "game/pets/pet.h"

const char *pet_mood(const struct pet *pet);
// "starving" or "parched" if it is, and cannot help itself; or else NULL.
const char *pet_distress(const struct pet *pet);
// The most pressing first. Returns how many.
size_t pet_wants(const struct pet *pet, double temperature_c, const char *wants[NEED_COUNT]);
