// Notices that a live realm's files have been removed or moved, and saves the realm. Linux lets the
// daemon go on writing to them, so players would otherwise be answered from a file that is lost.
#pragma once

#include "game/core/refusal.h"
#include "store/store.h"

#include <limits.h>
#include <sys/types.h>

// The database, its write-ahead log and that log's index, as they were at the start.
struct watched_files {
    struct watched_file {
        char path[PATH_MAX];
        dev_t device;
        ino_t inode;
    } of[3];
};

// `path` is the one by which the store was opened.
void rescue_watch(struct watched_files *files, const struct store *store, const char *path);
// The path of one that is no longer where it was, or NULL.
const char *rescue_find_missing(const struct watched_files *files);
// Saves all that is committed, and gives the file that holds it. The process must then exit without
// closing the store, which would delete whatever has the log's name by now.
bool rescue_save(const struct watched_files *files, struct store *store, char saved_in[PATH_MAX],
                 struct refusal *refusal);
