#include "store/file/copy.h"

#include "store/file/backup.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum {
    PAGES_PER_SYNC = 1024, // so that the realm's own fsyncs never queue behind a large one
    CANCEL_CHECK_STEPS = 10000,
};

struct path path_with_suffix(const char *path, const char *suffix)
{
    struct path result;
    snprintf(result.text, sizeof result.text, "%s%s", path, suffix);
    return result;
}

void copy_fail_unless(struct store *store, bool succeeded)
{
    if (!succeeded)
        sql_fail_with(store, "%s", strerror(errno));
}

static int is_cancelled(void *cancelled)
{
    return cancelled && *(const atomic_bool *)cancelled;
}

struct store *copy_create(const char *destination)
{
    struct store *copy = file_new_store();
    file_lock(copy, path_with_suffix(destination, BACKUP_UNFINISHED).text, STORE_CREATE);
    if (!copy->error[0])
        copy_fail_unless(copy, ftruncate(copy->lock_fd, 0) == 0);
    return copy;
}

void copy_require_room(struct store *copy, int64_t bytes)
{
    struct statvfs disk;
    int64_t needed = bytes + BACKUP_SPARE_BYTES;
    if (fstatvfs(copy->lock_fd, &disk) == 0 && disk.f_bavail * disk.f_frsize < (uint64_t)needed)
        sql_fail_with(copy, "the disk is too full: it needs %d MiB free", (int)(needed >> 20) + 1);
}

void copy_connect(struct store *copy, const struct store *source, const char *destination)
{
    copy_require_room(copy, store_file_bytes(source, "") + store_file_bytes(source, "-wal"));
    file_connect(copy, path_with_suffix(destination, BACKUP_UNFINISHED).text);
    file_trust(copy);
}

void copy_pages(struct store *copy, const struct store *source, const atomic_bool *cancelled)
{
    sql_execute(copy, "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;");
    if (copy->error[0])
        return;
    sqlite3_backup *backup = sqlite3_backup_init(copy->db, "main", source->db, "main");
    int result = backup ? SQLITE_OK : SQLITE_ERROR;
    while (result == SQLITE_OK && !copy->error[0]) {
        result = is_cancelled((void *)cancelled) ? SQLITE_INTERRUPT
                                                 : sqlite3_backup_step(backup, PAGES_PER_SYNC);
        copy_fail_unless(copy, fdatasync(copy->lock_fd) == 0);
    }
    sqlite3_backup_finish(backup);
    if (result == SQLITE_DONE)
        return;
    copy->is_damaged = result == SQLITE_CORRUPT;
    int cause = 0;
    sqlite3_file_control(copy->db, "main", SQLITE_FCNTL_LAST_ERRNO, &cause);
    sql_fail_with(copy, "%s", cause ? strerror(cause) : sqlite3_errstr(result));
}

// These are the file format's write and read versions, which are 2 in WAL mode.
void copy_leave_wal_mode(struct store *copy)
{
    enum { VERSIONS_OFFSET = 18 };
    static const char rollback_mode[] = {1, 1};
    if (copy->error[0])
        return;
    copy_fail_unless(
        copy, pwrite(copy->lock_fd, rollback_mode, sizeof rollback_mode, VERSIONS_OFFSET) > 0);
    if (copy->db)
        sqlite3_db_release_memory(copy->db); // its cache has the old header
}

void copy_check(struct store *copy, const atomic_bool *cancelled)
{
    sql_execute(copy, "PRAGMA journal_mode = MEMORY");
    copy->format = (int)sql_only_integer(copy, sql_constant(copy, "PRAGMA user_version"));
    recovery_run(copy);
    sql_execute(copy, "UPDATE realm SET live = 0");
    if (copy->error[0])
        return;
    sqlite3_progress_handler(copy->db, CANCEL_CHECK_STEPS, is_cancelled, (void *)cancelled);
    if (!file_pages_are_whole(copy, FILE_WITH_INDEXES))
        sql_fail_with(copy, "%s", sqlite3_errstr(SQLITE_CORRUPT));
    copy_fail_unless(copy, fsync(copy->lock_fd) == 0);
}

bool copy_close(struct store *copy, const char *from, const char *destination,
                struct refusal *refusal)
{
    bool damaged = copy->is_damaged;
    bool copied = file_finish(copy, "write", destination, refusal);
    if (damaged) // page for page as the source is
        refusal_set(refusal, "bad_database",
                    "cannot read %s: it is damaged; `loftd check` tells how", from);
    return copied;
}

struct store *copy_begin(const struct store *source, const char *destination,
                         const atomic_bool *cancelled)
{
    struct store *copy = copy_create(destination);
    copy_connect(copy, source, destination);
    copy_pages(copy, source, cancelled);
    copy_leave_wal_mode(copy);
    return copy;
}

void copy_discard_if_failed(const struct store *copy, const char *destination)
{
    if (copy->error[0] && copy->lock_fd >= 0 && !copy->in_use)
        unlink(path_with_suffix(destination, BACKUP_UNFINISHED).text);
}

bool copy_end(struct store *copy, const char *from, const char *destination,
              const atomic_bool *cancelled, struct refusal *refusal)
{
    copy_check(copy, cancelled);
    copy_discard_if_failed(copy, destination);
    return copy_close(copy, from, destination, refusal);
}

bool copy_snapshot(struct store *source, const char *from, const char *destination,
                   const atomic_bool *cancelled, struct refusal *refusal)
{
    if (source->error[0])
        return file_finish(source, "read", from, refusal);
    struct store *copy = copy_begin(source, destination, cancelled);
    store_close(source); // before the long check, since a reader holds up the realm's checkpoints
    return copy_end(copy, from, destination, cancelled, refusal);
}

bool copy_publish(const char *made_for, const char *destination, struct refusal *refusal)
{
    struct path folder_path = path_with_suffix(destination, "");
    int folder = open(dirname(folder_path.text), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool published = folder >= 0 &&
                     rename(path_with_suffix(made_for, BACKUP_UNFINISHED).text, destination) == 0 &&
                     fsync(folder) == 0;
    if (!published)
        refusal_set(refusal, "bad_file", "cannot write %s: %s", destination, strerror(errno));
    if (folder >= 0)
        close(folder);
    return published;
}
