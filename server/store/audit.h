// The record of what admins have done.
#pragma once

#include "game/core/player.h"
#include "store/store.h"

struct audit_entry {
    const char *admin;
    const char *action;
    const struct player *player; // or NULL
    const char *detail;          // or NULL
};

void audit_append(struct store *store, const struct audit_entry *entry, int64_t unix_time);
