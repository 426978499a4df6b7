// The macaw's tricks: training them, and showing them for coins.
#pragma once

#include "game/core/change.h"

enum { SKILL_TO_UNLOCK_NEXT = 35, SKILL_TO_PERFORM = 20 };

extern const struct vocabulary trick_words;

bool trick_is_unlocked(const struct pet *pet, enum trick trick);
bool trick_can_be_performed(const struct pet *pet, enum trick trick);
// For performing it now.
int trick_pay(const struct pet *pet, enum trick trick);

bool trick_train(struct change *change, struct pet *pet, enum trick trick);
bool trick_perform(struct change *change, struct pet *pet, enum trick trick);
