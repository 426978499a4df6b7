// The checks of the realm's file. None changes what is on the machine's own disk.
#pragma once

#include "simulation/world.h"

// A new object with a hash of each table, but for those that every start rewrites.
json_t *file_hash_tables(struct store *store);
// The same, of the file on the spare disk.
json_t *file_hash_spare_tables(const struct world *world);

// After a commit: each live tab's patched state is what a loft loaded from the file would show.
void file_check_mirrors(struct world *world);
// After a start: the file holds the last commit that was released, or all of the one that failed.
void file_check_recovery(struct world *world);
// `loftd check`, and the auditor.
void file_audit(struct world *world);
// Calls `look` while the tables are as they will be once every loft has been written back.
void file_look_with_pending_writes(struct store *store, void (*look)(void *context), void *context);
