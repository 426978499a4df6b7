// A ban keeps a player out, and hides all of theirs from the others until it ends.
#pragma once

#include "realm/realm.h"

// `until` is a Unix time, or 0 for no end. It takes the place of any earlier ban.
void realm_ban_player(struct realm *realm, int64_t player_id, const char *reason, int64_t until);
void realm_unban_player(struct realm *realm, int64_t player_id);

// The timer lifts each ban at its end, and at once those that ended while no daemon ran.
void realm_start_ban_timer(struct realm *realm);
void realm_stop_ban_timer(struct realm *realm);
