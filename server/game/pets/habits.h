// What a pet chooses to do when it is left to itself. There is no chance in it.
#pragma once

#include "game/pets/pet.h"

// For a pet whose task is over, or open-ended.
void habits_choose(struct pet *pet);
// It goes to fresh food at once, unless it is full, asleep or with its keeper.
void habits_notice_food(struct pet *pet, enum food food);
