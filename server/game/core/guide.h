// What a keeper has been told. The client words the guide and the tips, and chooses their moments;
// the loft remembers them, so that another device does not begin again.
#pragma once

#include "game/core/loft.h"

extern const struct vocabulary tip_words;

void advice_dismiss_tip(struct loft *loft, int tip);
// The guide leads to the next catch, and every tip is new again.
void advice_begin(struct loft *loft);
void advice_skip_guide(struct loft *loft);
