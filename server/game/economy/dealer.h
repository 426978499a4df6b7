// The dealer, who buys any bird but pays well only for caught strays.
#pragma once

#include "game/core/change.h"

int dealer_price(const struct bird *bird);
// All of the birds go, or none.
bool dealer_sell(struct change *change, const struct bird_ids *birds);
