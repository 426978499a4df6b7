// Runs each season's Derby by the realm's clock, whoever is online. Its birds are clocked in a few
// at a time, the winner first. A bird's place is saved with its loft's letter and cup, so a crash
// neither repeats nor skips any.
#pragma once

#include "realm/realm.h"

// Any Derby that is overdue, or was cut short, follows at once.
void derby_scheduler_start(struct realm *realm);
void derby_scheduler_stop(struct realm *realm);
// After an entry.
void derby_scheduler_set_timer(struct realm *realm);
// For a loft that has been mended, and was set aside when a Derby was flown.
void derby_scheduler_deliver_late(struct realm *realm, int64_t player_id);
