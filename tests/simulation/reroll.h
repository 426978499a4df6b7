// The check that there is no second roll. One keeper plays the same moves twice, each time on a
// copy of the file: first straight through, and then reconnecting before each move, and at times
// trying it and crashing first. Nothing that came of the moves may differ.
#pragma once

#include "simulation/world.h"

// Between turns. It leaves the world's own realm as it was.
void reroll_check(struct world *world);
