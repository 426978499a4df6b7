// The morning routine: while its keeper is there, a loft sends out the usual flock and hand-feeds
// the shy birds by itself. It does only what the keeper could, so it changes no odds.
#pragma once

#include "game/core/change.h"

extern const struct vocabulary routine_words;

// Switching it on also ends a pause.
void routine_set(struct loft *loft, bool on);
// After a hawk's kill, the keeper decides whether the flock flies on.
void routine_pause(struct loft *loft);
// Before each tick, if the keeper's page has answered since dusk. It acts before the day's first:
// the flock misses no training, and until then its birds are free to be paired, sold or entered.
void routine_run_if_due(struct change *change);
