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
