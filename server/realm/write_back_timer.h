// Has the store defer its writes while many players are online, and write them back in time.
#pragma once

#include "realm/realm.h"

void write_back_timer_start(struct realm *realm);
// Writes everything back.
void write_back_timer_stop(struct realm *realm);
// After a loft has woken or gone to sleep.
void write_back_timer_follow_load(struct realm *realm);
