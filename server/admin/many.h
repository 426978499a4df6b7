// One act on many accounts. Each is checked, run and audited as if it had been asked for alone.
#pragma once

#include "admin/call.h"

enum { MANY_PLAYERS_MAX = 100 }; // in one request

// Puts the id of the player whom `entry` stands for into `fields`, as "player", or refuses.
typedef bool player_finder(cJSON *fields, struct store *store, const char *entry,
                           struct refusal *refusal);

// `request` has a list of `players` in place of the command's `player`. So as not to hold up the
// realm, it stops after a few milliseconds. Its answer then has results for only the first of them,
// always at least one, and the caller asks again for the rest. NULL and a refusal if the request
// as a whole is wrong.
cJSON *admin_dispatch_many(const struct admin_context *context, struct admin_actor actor,
                           cJSON *request, player_finder *find, struct refusal *refusal);
