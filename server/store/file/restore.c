#include "store/file/restore.h"

#include "base/array.h"
#include "store/file/backup.h"
#include "store/file/copy.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PART_BYTES = 64 * 1024 };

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
        struct path from = path_with_suffix(database, suffixes[i]);
        copy_fail_unless(holder,
                         rename(from.text, path_with_suffix(aside, suffixes[i]).text) == 0 ||
                             errno == ENOENT);
    }
}

// When root restores a service's realm, the service must still be able to open it.
static void inherit_owner(struct store *holder, const char *database)
{
    struct path folder = path_with_suffix(database, "");
    struct stat model;
    if (geteuid() == 0 && (stat(database, &model) == 0 || stat(dirname(folder.text), &model) == 0))
        copy_fail_unless(holder, chown(path_with_suffix(database, BACKUP_UNFINISHED).text,
                                       model.st_uid, model.st_gid) == 0);
}

// A last page that is cut short would be read as if it ended in zeros, and might pass every check.
static void require_whole_pages(struct store *backup)
{
    int64_t page_bytes = sql_only_integer(backup, sql_constant(backup, "PRAGMA page_size"));
    if (!backup->error[0] && store_file_bytes(backup, "-wal") == 0 &&
        store_file_bytes(backup, "") % page_bytes != 0)
        sql_fail_with(backup, "it is damaged: it ends in the middle of a page");
}

static bool copy_file(const char *backup, const char *database, struct refusal *refusal)
{
    struct store *source = file_open_snapshot(backup);
    require_whole_pages(source);
    return copy_snapshot(source, backup, database, NULL, refusal);
}

static void receive(struct store *copy, FILE *in)
{
    static const char magic[] = "SQLite format 3";
    char part[PART_BYTES];
    size_t length = fread(part, 1, sizeof part, in);
    if (length == 0 && !ferror(in))
        sql_fail_with(copy, "it is empty; the program that should have written it may have failed");
    else if (length > 0 && (length < sizeof magic || memcmp(part, magic, sizeof magic) != 0))
        sql_fail_with(copy,
                      "it is not a backup; if it is compressed or encrypted, undo that first");

    for (; length > 0 && !copy->error[0]; length = fread(part, 1, sizeof part, in)) {
        copy_require_room(copy, (int64_t)length);
        for (size_t done = 0; done < length && !copy->error[0];) {
            ssize_t written = write(copy->lock_fd, part + done, length - done);
            copy_fail_unless(copy, written >= 0);
            done += (size_t)written;
        }
    }
    copy_fail_unless(copy, !ferror(in));
}

static bool copy_standard_input(const char *database, struct refusal *refusal)
{
    struct store *copy = copy_create(database);
    if (copy->error[0])
        return file_finish(copy, "write", database, refusal);
    receive(copy, stdin);
    copy_leave_wal_mode(copy);
    if (file_connect(copy, path_with_suffix(database, BACKUP_UNFINISHED).text))
        sql_fail_with(copy, "it is empty, not a Loftkeeper realm");
    require_whole_pages(copy);
    copy_check(copy, NULL);
    copy_discard_if_failed(copy, database);
    if (copy->is_damaged)
        snprintf(copy->error, sizeof copy->error, "it is damaged, or was cut short");
    return file_finish(copy, "restore from", "standard input", refusal);
}

bool restore_backup(const char *backup, const char *database, const char *aside, bool of_any_realm,
                    struct refusal *refusal)
{
    struct store *holder = file_new_store();
    if (access(database, F_OK) == 0)
        file_lock(holder, database, STORE_REFUSE);
    if (access(aside, F_OK) == 0)
        sql_fail_with(holder, "it was restored a moment ago; try again in a second");
    if (holder->error[0])
        return file_finish(holder, "replace", database, refusal);
    if (!(backup ? copy_file(backup, database, refusal) : copy_standard_input(database, refusal))) {
        store_close(holder);
        return false;
    }
    struct path copy = path_with_suffix(database, BACKUP_UNFINISHED);
    if (!of_any_realm)
        require_same_realm(holder, copy.text, database);
    inherit_owner(holder, database);
    move_aside(holder, database, aside);
    if (holder->error[0])
        unlink(copy.text);
    return file_finish(holder, "replace", database, refusal) &&
           copy_publish(database, database, refusal);
}
