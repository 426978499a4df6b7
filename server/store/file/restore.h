// Puts a checked copy of a backup in a database's place.
#pragma once

#include "game/core/refusal.h"

// `backup` is NULL for standard input. Any file that was in the database's place is kept as
// `aside`. If that has players, the backup must be of the same realm, unless `of_any_realm`.
bool restore_backup(const char *backup, const char *database, const char *aside, bool of_any_realm,
                    struct refusal *refusal);
