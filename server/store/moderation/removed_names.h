// Names that moderators have taken away, and that cannot be taken again.
#pragma once

#include "store/store.h"

enum { REMOVED_FOR_EVERYONE = 0 };

// `player_id` is the one player whom it binds, or REMOVED_FOR_EVERYONE.
void removed_names_add(struct store *store, const char *name, int64_t player_id);
// Forgets all that look like the name. False, with nothing written, if none does.
bool removed_names_allow(struct store *store, const char *name);
// True if the name looks like one that is removed for everyone, or for this player.
bool removed_names_forbid(struct store *store, const char *name, int64_t player_id);
// For players_update_name_keys.
void removed_names_update_keys(struct store *store);
