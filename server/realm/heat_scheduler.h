// Runs the races and shows by the realm's clock, whoever is online. Each heat starts and is settled
// in one step that is saved whole, so a crash neither repeats nor skips it.
#pragma once

#include "game/contests/heat.h"
#include "realm/realm.h"
#include "realm/topic.h"

// Overdue heats follow at once.
void heat_scheduler_start(struct realm *realm);
void heat_scheduler_stop(struct realm *realm);
// After a heat has been added.
void heat_scheduler_set_timer(struct realm *realm);
// For a loft that was set aside while its heats were settled.
void heat_scheduler_bring_home_late(struct realm *realm, struct change *change);

// Sends the heat as it now is to any who watch it.
void heat_scheduler_publish(struct realm *realm, int64_t heat_id);
// Each that a bird of the loft is in.
void heat_scheduler_publish_heats_of(struct realm *realm, const struct loft *loft);
// From now on the subscriber's connection gets the heat's broadcasts.
void heat_scheduler_subscribe(struct realm *realm, struct subscriber *subscriber,
                              const struct heat *heat);
