// How a pet's needs move, and what they add up to.
#pragma once

#include "game/pets/body/metabolism.h"
#include "game/pets/pet.h"

// What being woken costs in happiness, for as long as the pet stays up.
enum { WOKEN_GRUMPINESS = 5 };

// A minute's worth of its task and of time.
void needs_live_minute(struct pet *pet);
// Works out those that follow at once from the rest of the pet: satiety, comfort and diet.
void needs_refresh(struct pet *pet, const struct body *body, double temperature_c);

// A pet's needs in words: its mood, and what it wants from its keeper.
const char *pet_mood(const struct pet *pet);
// "starving" or "parched" if it is, and cannot help itself; or else NULL.
const char *pet_distress(const struct pet *pet);
// The most pressing first. Returns how many.
size_t pet_wants(const struct pet *pet, double temperature_c, const char *wants[NEED_COUNT]);
