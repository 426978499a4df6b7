#include "daemon/backup_folder.h"

#include "base/clocks.h"
#include "base/memory.h"
#include "store/file/backup.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define WHOLE ".db"
#define UNFINISHED WHOLE BACKUP_UNFINISHED

struct listing {
    struct stored_backup *backups; // the newest first; the caller frees it
    size_t count;
    int64_t later; // how many were left out for their date
};

struct backup_folder backup_folder_of(const char *path, const char *database, const char *realm_tag)
{
    struct backup_folder folder;
    snprintf(folder.path, sizeof folder.path, "%s%s", path ? path : database,
             path ? "" : BACKUP_FOLDER);
    snprintf(folder.prefix, sizeof folder.prefix, "realm-%s-", realm_tag);
    return folder;
}

static struct backup_path path_of(const struct backup_folder *folder, int64_t made_at,
                                  const char *suffix)
{
    struct backup_path path;
    snprintf(path.text, sizeof path.text, "%s/%s%s%s", folder->path, folder->prefix,
             utc_of(made_at, UTC_STAMP).text, suffix);
    return path;
}

struct backup_path backup_folder_path(const struct backup_folder *folder, int64_t made_at)
{
    return path_of(folder, made_at, WHOLE);
}

// Ours is a plain file with the very name that the schedule gives, so a renamed one is kept. The
// name also dates it, because copying a file changes the file system's date.
static bool recognize(const struct backup_folder *folder, const char *name, const char *suffix,
                      struct stored_backup *backup)
{
    struct tm parts = {0};
    size_t prefix_length = strlen(folder->prefix);
    if (strncmp(name, folder->prefix, prefix_length) != 0 ||
        !strptime(name + prefix_length, UTC_STAMP, &parts))
        return false;
    int64_t made_at = timegm(&parts);
    struct backup_path path = path_of(folder, made_at, suffix);
    struct stat file;
    if (strcmp(basename(path.text), name) != 0 || lstat(path.text, &file) != 0)
        return false;
    *backup = (struct stored_backup){.made_at = made_at, .bytes = file.st_size};
    return S_ISREG(file.st_mode);
}

static struct listing list(const struct backup_folder *folder, const char *suffix, int64_t until)
{
    struct listing listing = {0};
    struct dirent **entries = NULL;
    int entry_count = scandir(folder->path, &entries, NULL, alphasort);
    if (entry_count > 0)
        listing.backups = memory_new((size_t)entry_count * sizeof *listing.backups);
    for (int i = entry_count; i-- > 0; free(entries[i])) {
        struct stored_backup backup;
        if (!recognize(folder, entries[i]->d_name, suffix, &backup))
            continue;
        if (backup.made_at > until)
            listing.later++;
        else
            listing.backups[listing.count++] = backup;
    }
    free(entries);
    return listing;
}

struct backup_summary backup_folder_summarize(const struct backup_folder *folder, int64_t now)
{
    struct listing listing = list(folder, WHOLE, now);
    struct backup_summary summary = {.count = (int64_t)listing.count,
                                     .newest_at = listing.count ? listing.backups[0].made_at : 0,
                                     .from_the_future = listing.later};
    for (size_t i = 0; i < listing.count; i++) {
        summary.bytes += listing.backups[i].bytes;
        summary.oldest_at = listing.backups[i].made_at;
    }
    free(listing.backups);
    return summary;
}

static void delete_all_but_kept(const struct backup_folder *folder, struct listing listing,
                                const char *suffix)
{
    for (size_t i = 0; i < listing.count; i++) {
        if (!listing.backups[i].kept)
            unlink(path_of(folder, listing.backups[i].made_at, suffix).text);
    }
    free(listing.backups);
}

void backup_folder_prune(const struct backup_folder *folder, struct retention retention,
                         int64_t fresh_at, int64_t in_use_at)
{
    struct listing listing = list(folder, WHOLE, fresh_at);
    for (size_t i = 0; i < listing.count; i++)
        listing.backups[i].kept = listing.backups[i].made_at == in_use_at;
    retention_choose(retention, listing.backups, listing.count);
    delete_all_but_kept(folder, listing, WHOLE);
    delete_all_but_kept(folder, list(folder, UNFINISHED, fresh_at), UNFINISHED);
}
