// The record of what admins have done.
#pragma once

#include "game/core/player.h"
#include "store/admin/named_rows.h"

struct audit_entry {
    const char *admin;
    const char *action;
    const struct player *player; // or NULL
    const char *detail;          // or NULL
};

void audit_append(struct store *store, const struct audit_entry *entry, int64_t unix_time);

// At most one of the first three is given.
struct audit_query {
    int64_t player_id;
    const char *admin;
    const char *action;
    int64_t before_id;
};

// A page, the newest first. A row has the player's id only while the account exists.
void audit_read(struct store *store, const struct audit_query *query, struct row_reader reader);
