// Runs the races and shows by the realm's clock, whoever is online. Each heat starts and is settled
// in one step that is saved whole, so a crash neither repeats nor skips it.
#pragma once

#include "game/contests/heat.h"
#include "realm/awake_loft.h"

// Overdue heats follow at once.
void steward_start(struct realm *realm);
void steward_stop(struct realm *realm);
// After a heat has been added.
void steward_set_alarm(struct realm *realm);
// For a loft that was set aside while its heats were settled.
void steward_bring_home_late(struct realm *realm, struct change *change);

// Sends the heat as it now is to any who watch it.
void steward_show(struct realm *realm, int64_t heat_id);
// From now on the seat's connection gets the heat's broadcasts.
void steward_seat(struct seat *seat, const struct heat *heat);
