// Keeping the macaw and the hedgehog for what they earn.
#pragma once

#include "pace/keeper.h"

// Adopts both.
void pets_adopt(struct keeper *keeper);
// A short call on each, and back to the Loft page.
void pets_tend(struct keeper *keeper);
