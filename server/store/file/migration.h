// Brings a file of an older format up to the current one. For the files of store/ alone.
#pragma once

#include "store/sql.h"

// For the store that holds the file's lock. The old file is first backed up beside itself.
void migration_upgrade_file(struct store *store, const char *path);
// For a private copy, which needs no backup and no word in the log.
void migration_upgrade_copy(struct store *store);
