// What the bots must know of a realm before they come: its catalog and its time scale.
#pragma once

#include "soak/driver.h"

// Sets the driver's bot group and time scale, by way of a guest's loft. It runs the loop meanwhile.
// Returns NULL, or what went wrong.
const char *probe_realm(struct driver *driver);
