#include "store/file/rescue.h"

#include "base/array.h"
#include "base/clocks.h"
#include "store/file/backup.h"
#include "store/file/open.h"

#include <stdio.h>
#include <sys/stat.h>

enum { READERS_AWAITED_MS = 250 };

void rescue_watch(struct watched_files *files, const struct store *store, const char *path)
{
    static const char *const suffixes[] = {"", "-wal", "-shm"};
    for (size_t i = 0; i < ARRAY_LENGTH(files->of); i++) {
        struct watched_file *file = &files->of[i];
        snprintf(file->path, sizeof file->path, "%s%s", i ? store_path(store) : path, suffixes[i]);
        struct stat status = {0};
        stat(file->path, &status);
        file->device = status.st_dev;
        file->inode = status.st_ino;
    }
}

static bool is_in_place(const struct watched_file *file)
{
    struct stat status;
    return stat(file->path, &status) == 0 && status.st_dev == file->device &&
           status.st_ino == file->inode;
}

const char *rescue_find_missing(const struct watched_files *files)
{
    for (size_t i = 0; i < ARRAY_LENGTH(files->of); i++) {
        if (!is_in_place(&files->of[i]))
            return files->of[i].path;
    }
    return NULL;
}

// The checkpoint goes through the open descriptors. So it makes the database whole wherever that
// now is, and leaves an empty log, which can harm no other file that is put beside it.
bool rescue_save(const struct watched_files *files, struct store *store, char saved_in[PATH_MAX],
                 struct refusal *refusal)
{
    sqlite3_busy_timeout(store->db, READERS_AWAITED_MS);
    file_mark_closed(store);
    store->error[0] = '\0'; // what is committed can be saved all the same
    bool is_whole = sqlite3_wal_checkpoint_v2(store->db, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL,
                                              NULL) == SQLITE_OK;
    const char *database = files->of[0].path;
    if (is_whole && is_in_place(&files->of[0])) {
        snprintf(saved_in, PATH_MAX, "%s", database);
        return true;
    }

    // That folder also keeps the next start from making an empty realm.
    sqlite3_snprintf(PATH_MAX, saved_in, "%s" BACKUP_FOLDER, database);
    store_make_folder_of(saved_in);
    sqlite3_snprintf(PATH_MAX, saved_in, "%s" BACKUP_FOLDER "/rescued-%s.db", database,
                     utc_stamp().text);
    store_make_folder_of(saved_in);
    return backup_make_of_open(store, saved_in, refusal);
}
