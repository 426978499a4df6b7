// A realm's scheduled backups, as files in a folder that may hold other things too.
#pragma once

#include "daemon/backup_retention.h"

#include <limits.h>

struct backup_folder {
    char path[PATH_MAX];
    char prefix[32]; // of this realm's files, since realms may share a folder
};

struct backup_path {
    char text[PATH_MAX + 80];
};

// One from the future is only counted as such, and never deleted, since either its date or today's
// is wrong.
struct backup_summary {
    int64_t count, bytes;
    int64_t newest_at, oldest_at; // 0 if there is none
    int64_t from_the_future;
};

// `path` is NULL for the usual folder, beside the database.
struct backup_folder backup_folder_of(const char *path, const char *database,
                                      const char *realm_tag);
struct backup_path backup_folder_path(const struct backup_folder *folder, int64_t made_at);
struct backup_summary backup_folder_summarize(const struct backup_folder *folder, int64_t now);
// For when the backup of `fresh_at` is safe. Deletes the unfinished ones, and the earlier ones that
// `retention` does not keep, but for that of `in_use_at`.
void backup_folder_prune(const struct backup_folder *folder, struct retention retention,
                         int64_t fresh_at, int64_t in_use_at);
