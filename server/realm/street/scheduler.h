// Flies each street's rounds by the realm's clock, whoever is online, and deletes old mixes. It
// does a few streets in a turn of the loop. A street's round is saved with all that came of it, so
// a crash neither repeats nor splits one.
#pragma once

#include "realm/realm.h"

// After downtime, only the latest round that is overdue follows.
void street_scheduler_start(struct realm *realm);
void street_scheduler_stop(struct realm *realm);
// After a street is founded.
void street_scheduler_set_timer(struct realm *realm);
