#include "store/file/backup.h"

#include "base/array.h"
#include "store/file/open.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum {
    PAGES_PER_SYNC = 1024, // so that the realm's own fsyncs never queue behind a large one
    SPARE_BYTES = 32 * 1024 * 1024,
    CANCEL_CHECK_STEPS = 10000,
};

struct path {
    char text[PATH_MAX];
};

static struct path with_suffix(const char *path, const char *suffix)
{
    struct path result;
    snprintf(result.text, sizeof result.text, "%s%s", path, suffix);
    return result;
}

static void fail_unless(struct store *store, bool succeeded)
{
    if (!succeeded)
        sql_fail_with(store, "%s", strerror(errno));
}

static int is_cancelled(void *cancelled)
{
    return cancelled && *(const atomic_bool *)cancelled;
}

// A backup that filled the disk would stop the realm that it is meant to protect.
static void require_room(struct store *copy, const struct store *source)
{
    struct statvfs disk;
    int64_t needed = store_file_bytes(source, "") + store_file_bytes(source, "-wal") + SPARE_BYTES;
    if (fstatvfs(copy->lock_fd, &disk) == 0 && disk.f_bavail * disk.f_frsize < (uint64_t)needed)
        sql_fail_with(copy, "the disk is too full: it needs %d MiB free", (int)(needed >> 20) + 1);
}

static void copy_pages(struct store *copy, const struct store *source, const atomic_bool *cancelled)
{
    sql_execute(copy, "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;");
    if (copy->error[0])
        return;
    sqlite3_backup *backup = sqlite3_backup_init(copy->db, "main", source->db, "main");
    int result = backup ? SQLITE_OK : SQLITE_ERROR;
    while (result == SQLITE_OK && !copy->error[0]) {
        result = is_cancelled((void *)cancelled) ? SQLITE_INTERRUPT
                                                 : sqlite3_backup_step(backup, PAGES_PER_SYNC);
        fail_unless(copy, fdatasync(copy->lock_fd) == 0);
    }
    sqlite3_backup_finish(backup);
    if (result == SQLITE_DONE)
        return;
    copy->is_damaged = result == SQLITE_CORRUPT;
    int cause = 0;
    sqlite3_file_control(copy->db, "main", SQLITE_FCNTL_LAST_ERRNO, &cause);
    sql_fail_with(copy, "%s", cause ? strerror(cause) : sqlite3_errstr(result));
}

// The copy becomes one plain file that no daemon has open.
static void finish_and_check(struct store *copy, const atomic_bool *cancelled)
{
    sql_execute(
        copy,
        "PRAGMA journal_mode = WAL; PRAGMA journal_mode = DELETE; UPDATE realm SET live = 0;");
    if (copy->error[0])
        return;
    sqlite3_progress_handler(copy->db, CANCEL_CHECK_STEPS, is_cancelled, (void *)cancelled);
    if (!file_pages_are_whole(copy, FILE_WITH_INDEXES))
        sql_fail_with(copy, "%s", sqlite3_errstr(SQLITE_CORRUPT));
    fail_unless(copy, fsync(copy->lock_fd) == 0);
}

static struct store *begin_copy(const struct store *source, const char *destination,
                                const atomic_bool *cancelled)
{
    struct path unfinished = with_suffix(destination, BACKUP_UNFINISHED);
    struct store *copy = file_new_store();
    file_lock(copy, unfinished.text, STORE_CREATE);
    if (!copy->error[0]) {
        fail_unless(copy, ftruncate(copy->lock_fd, 0) == 0);
        require_room(copy, source);
    }
    file_connect(copy, unfinished.text);
    file_trust(copy);
    copy_pages(copy, source, cancelled);
    return copy;
}

// Leaves a checked copy under the destination's unfinished name, or nothing.
static bool end_copy(struct store *copy, const char *from, const char *destination,
                     const atomic_bool *cancelled, struct refusal *refusal)
{
    finish_and_check(copy, cancelled);
    bool ours = copy->lock_fd >= 0 && !copy->in_use, damaged = copy->is_damaged;
    bool copied = file_finish(copy, "write", destination, refusal);
    if (damaged) // page for page as the source is
        refusal_set(refusal, "bad_database",
                    "cannot read %s: it is damaged; `loftd check` tells how", from);
    if (!copied && ours)
        unlink(with_suffix(destination, BACKUP_UNFINISHED).text);
    return copied;
}

static bool copy_unfinished(const char *from, const char *destination, const atomic_bool *cancelled,
                            struct refusal *refusal)
{
    struct store *source = file_open_snapshot(from);
    if (source->error[0])
        return file_finish(source, "read", from, refusal);
    struct store *copy = begin_copy(source, destination, cancelled);
    store_close(source); // before the long check, since a reader holds up the realm's checkpoints
    return end_copy(copy, from, destination, cancelled, refusal);
}

// Renames the copy that was made for `made_for`, and makes the new name durable.
static bool publish(const char *made_for, const char *destination, struct refusal *refusal)
{
    struct path folder_path = with_suffix(destination, "");
    int folder = open(dirname(folder_path.text), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool published = folder >= 0 &&
                     rename(with_suffix(made_for, BACKUP_UNFINISHED).text, destination) == 0 &&
                     fsync(folder) == 0;
    if (!published)
        refusal_set(refusal, "bad_file", "cannot write %s: %s", destination, strerror(errno));
    if (folder >= 0)
        close(folder);
    return published;
}

bool backup_make(const char *database, const char *destination, const atomic_bool *cancelled,
                 struct refusal *refusal)
{
    if (access(destination, F_OK) == 0)
        return refuse(refusal, "bad_file",
                      "%s already exists, and a backup replaces nothing; name a new file",
                      destination);
    if (access(with_suffix(destination, "-wal").text, F_OK) == 0)
        return refuse(
            refusal, "bad_file",
            "%s-wal already exists, and SQLite would play it into the backup; name a new file",
            destination);
    return copy_unfinished(database, destination, cancelled, refusal) &&
           publish(destination, destination, refusal);
}

// Its unfinished name is always the same, so that kills leave no pile of them.
bool backup_make_beside(const char *database, const char *destination, struct refusal *refusal)
{
    return copy_unfinished(database, database, NULL, refusal) &&
           publish(database, destination, refusal);
}

bool backup_make_of_open(const struct store *source, const char *destination,
                         struct refusal *refusal)
{
    return end_copy(begin_copy(source, destination, NULL), store_path(source), destination, NULL,
                    refusal) &&
           publish(destination, destination, refusal);
}

// "" if it has no player to lose, or is too damaged to tell. The caller frees it.
static char *tag_of(const char *path, bool only_with_players)
{
    struct store *store = file_open_snapshot(path);
    if (store->format > 0)
        store->error[0] = '\0'; // a newer format is no bar to this one question
    char *tag = sql_only_text(
        store,
        sql_query(store, "SELECT tag FROM realm WHERE NOT ? OR EXISTS (SELECT 1 FROM players)",
                  sql_integer(only_with_players)));
    store_close(store);
    return tag;
}

static void require_same_realm(struct store *holder, const char *copy, const char *database)
{
    char *offered = tag_of(copy, false), *present = tag_of(database, true);
    if (present[0] && strcmp(offered, present) != 0)
        sql_fail_with(holder,
                      "it is the realm %s, which has players, and the backup is of another realm, "
                      "%s; add --force if you mean that",
                      present, offered);
    free(offered);
    free(present);
}

// The log goes with its database: left behind, it would be played into the restored one.
static void move_aside(struct store *holder, const char *database, const char *aside)
{
    static const char *const suffixes[] = {"", "-wal", "-shm"};
    for (size_t i = 0; i < ARRAY_LENGTH(suffixes) && !holder->error[0]; i++) {
        struct path from = with_suffix(database, suffixes[i]);
        fail_unless(holder, rename(from.text, with_suffix(aside, suffixes[i]).text) == 0 ||
                                errno == ENOENT);
    }
}

// When root restores a service's realm, the service must still be able to open it.
static void inherit_owner(struct store *holder, const char *database)
{
    struct path folder = with_suffix(database, "");
    struct stat model;
    if (geteuid() == 0 && (stat(database, &model) == 0 || stat(dirname(folder.text), &model) == 0))
        fail_unless(holder, chown(with_suffix(database, BACKUP_UNFINISHED).text, model.st_uid,
                                  model.st_gid) == 0);
}

bool backup_restore(const char *backup, const char *database, const char *aside, bool of_any_realm,
                    struct refusal *refusal)
{
    struct store *holder = file_new_store();
    if (access(database, F_OK) == 0)
        file_lock(holder, database, STORE_REFUSE);
    if (access(aside, F_OK) == 0)
        sql_fail_with(holder, "it was restored a moment ago; try again in a second");
    if (holder->error[0])
        return file_finish(holder, "replace", database, refusal);
    if (!copy_unfinished(backup, database, NULL, refusal)) {
        store_close(holder);
        return false;
    }
    struct path copy = with_suffix(database, BACKUP_UNFINISHED);
    if (!of_any_realm)
        require_same_realm(holder, copy.text, database);
    inherit_owner(holder, database);
    move_aside(holder, database, aside);
    if (holder->error[0])
        unlink(copy.text);
    return file_finish(holder, "replace", database, refusal) &&
           publish(database, database, refusal);
}
