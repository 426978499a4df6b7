// Starting and stopping what a realm does by itself.
#pragma once

#include "realm/realm.h"

// Brings back mended lofts, opens the market and starts the heat scheduler.
// Work that wakes no loft can do without.
void realm_start(struct realm *realm);
// Stops the heat scheduler and ends every session, which puts every loft to sleep. Commit
// afterwards.
void realm_stop(struct realm *realm);
