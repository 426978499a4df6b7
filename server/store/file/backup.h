// Backups, and restoring one. Each uses connections of its own, so it can run on any thread, and a
// backup beside a running daemon.
#pragma once

#include "game/core/refusal.h"
#include "store/store.h"

#include <stdatomic.h>

// A backup has this added to its name until it is whole, checked and on disk.
#define BACKUP_UNFINISHED ".unfinished"
// Added to a database's name, it names the usual folder of its backups.
#define BACKUP_FOLDER ".backups"

// It replaces no file. Setting `cancelled`, which may be NULL, makes it give up.
bool backup_make(const char *database, const char *destination, const atomic_bool *cancelled,
                 struct refusal *refusal);
// For the holder of the database's lock, and a destination in the same folder.
bool backup_make_beside(const char *database, const char *destination, struct refusal *refusal);
// Through a store that is open, whose file may no longer have a name.
bool backup_make_of_open(const struct store *source, const char *destination,
                         struct refusal *refusal);
// Any file that was in the database's place is kept as `aside`. If that has players, the backup
// must be of the same realm, unless `of_any_realm`.
bool backup_restore(const char *backup, const char *database, const char *aside, bool of_any_realm,
                    struct refusal *refusal);
