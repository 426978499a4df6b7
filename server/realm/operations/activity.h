// Records what the console's overview shows, and forgets old addresses. A visit is saved at once.
// Coins and players online are added up in memory, so that they cost a command no write, and saved
// every ten minutes, as the hour turns, and at a stop. A crash loses those since then.
#pragma once

#include "game/core/change.h"
#include "realm/realm.h"
#include "store/admin/statistics.h"

struct activity_recorder {
    void *timer;
    int64_t hour; // that `unsaved` belongs to
    struct totals unsaved;
};

void activity_start(struct realm *realm);
void activity_stop(struct realm *realm);
void activity_save(struct realm *realm);
const struct activity_recorder *activity_of(const struct realm *realm);

// Of a player who is online. `*noted_day` spares the store all but the first call of each day.
void activity_note_presence(struct realm *realm, int64_t player_id, int32_t *noted_day);
void activity_note_payments(struct realm *realm, const struct change *change);
