// Water. The macaw's only goes stale; the hedgehog's body turns its over, and it drinks from a
// dish.
#pragma once

#include "game/pets/body/metabolism.h"
#include "game/pets/pet.h"

enum { DISH_MAX_ML = 120 };

void water_refresh(struct pet *pet);
// A minute's loss.
void water_turn_over(struct pet *pet, const struct body *body, double temperature_c);
// True if it has room for a drink, and the dish has one.
bool water_would_drink(const struct pet *pet);
void water_drink(struct pet *pet);
