// Writes out a player's whole history, from a snapshot of the realm and with little memory.
#pragma once

#include "store/store.h"

#include <stdio.h>

struct export_file {
    struct store *snapshot; // of what was committed when it was opened
    FILE *out;              // a nameless file beside the database; NULL if the snapshot has failed
};

// These two use a connection of their own, and may run on any thread. An error sticks to the
// snapshot, as it does if the disk is nearly full.
struct export_file export_file_open(const char *database);
// Writes a JSON object with no secrets.
void export_file_write_history(struct export_file *file, int64_t player_id);

// Returns a descriptor of the finished file, which the caller closes, or -1 and a refusal.
int export_file_close(struct export_file *file, struct refusal *refusal);
