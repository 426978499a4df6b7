// The bowl, eating from it, and the balance of what has been eaten.
#pragma once

#include "game/pets/body/metabolism.h"
#include "game/pets/pet.h"

enum { BOWL_PORTIONS_MAX = 3 }; // of each food

void food_serve(struct pet *pet, enum food food);
double food_portions_left(const struct pet *pet, enum food food);
// Picks from the bowl what its diet lacks most. False if the bowl is empty.
bool food_choose(const struct pet *pet, enum food *food);
// A minute's eating. What the reserve has no room for stays in the bowl.
void food_eat(struct pet *pet, const struct body *body, enum food food);
// From 0 to 100.
double food_diet_balance(const struct pet *pet);
