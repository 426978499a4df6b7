// Making a backup. It uses connections of its own, so it can run on any thread, and
// beside a running daemon.
#pragma once

#include "game/core/refusal.h"
#include "store/store.h"

#include <stdatomic.h>
#include <stdio.h>

// A backup has this added to its name until it is whole, checked and on disk.
#define BACKUP_UNFINISHED ".unfinished"
// Added to a database's name, it names the usual folder of its backups.
#define BACKUP_FOLDER ".backups"

// What a copy leaves free, since one that filled the disk would stop a realm.
enum { BACKUP_SPARE_BYTES = 32 * 1024 * 1024 };

// It replaces no file. Setting `cancelled`, which may be NULL, makes it give up.
bool backup_make(const char *database, const char *destination, const atomic_bool *cancelled,
                 struct refusal *refusal);
// For the holder of the database's lock, and a destination in the same folder.
bool backup_make_beside(const char *database, const char *destination, struct refusal *refusal);
// Through a store that is open, whose file may no longer have a name.
bool backup_make_of_open(const struct store *source, const char *destination,
                         struct refusal *refusal);
// It writes nothing until the copy is whole and checked, and leaves no file.
bool backup_write(const char *database, FILE *out, struct refusal *refusal);
