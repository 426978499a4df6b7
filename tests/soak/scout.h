// What the bots must know of a realm before they come: its catalog and its time scale.
#pragma once

#include "soak/crowd.h"

// Sets the crowd's troupe and time scale, by way of a guest's loft. It runs the loop meanwhile.
// Returns NULL, or what went wrong.
const char *scout_realm(struct crowd *crowd);
