// What an admin tells everyone: one message, and one countdown to a restart. Both are part of the
// realm's profile while they last, so they reach those who come later too.
#pragma once

#include "realm/realm.h"

// It replaces the last message, and outlasts a restart. It calls scratch_reset.
void announcements_tell(struct realm *realm, const char *text, int minutes);
// It only counts down, and ends with this daemon. `text` may be empty. It calls scratch_reset.
void announcements_warn_of_restart(struct realm *realm, const char *text, int minutes);
// Takes both away.
void announcements_withdraw(struct realm *realm);
