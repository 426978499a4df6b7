// Puts SQLite on simulated disks, and gives it and libsodium a simulated clock and random source.
// The server needs no hook for this: both libraries let a program replace their defaults.
#pragma once

#include "realm/clock.h"
#include "simulation/disk.h"

// Once, before any other use of either library. It keeps the pointers.
void vfs_install(struct disk *disks, size_t disk_count, const struct machine_time *now,
                 struct rng *entropy);
