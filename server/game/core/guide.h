// What a keeper has been told. The client words the guide and the tips, and chooses their moments;
// the loft remembers them, so that another device does not begin again.
#pragma once

#include "game/core/loft.h"

extern const struct vocabulary tip_words;

void guide_dismiss_tip(struct loft *loft, int tip);
// The guide leads to the next catch, and every tip is new again.
void guide_begin(struct loft *loft);
void guide_skip(struct loft *loft);
