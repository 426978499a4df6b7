// A player's data as one JSON object: their history, and the state that they see. Both come from
// one snapshot of what has been committed.
#pragma once

#include "store/accounts/export.h"

// The long part, which may run on any thread.
struct export_file export_begin(const char *database, int64_t player_id);
// The short part, on the thread that owns the JSON arena. Returns a descriptor of a nameless file,
// which the caller closes, or -1 and a refusal.
int export_finish(struct export_file *file, int64_t player_id, struct refusal *refusal);
