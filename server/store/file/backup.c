#include "store/file/backup.h"

#include "store/file/copy.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { PART_BYTES = 64 * 1024 };

bool backup_make(const char *database, const char *destination, const atomic_bool *cancelled,
                 struct refusal *refusal)
{
    if (access(destination, F_OK) == 0)
        return refuse(refusal, "bad_file",
                      "%s already exists, and a backup replaces nothing; name a new file",
                      destination);
    if (access(path_with_suffix(destination, "-wal").text, F_OK) == 0)
        return refuse(
            refusal, "bad_file",
            "%s-wal already exists, and SQLite would play it into the backup; name a new file",
            destination);
    return copy_snapshot(file_open_snapshot(database), database, destination, cancelled, refusal) &&
           copy_publish(destination, destination, refusal);
}

// Its unfinished name is always the same, so that kills leave no pile of them.
bool backup_make_beside(const char *database, const char *destination, struct refusal *refusal)
{
    return copy_snapshot(file_open_snapshot(database), database, database, NULL, refusal) &&
           copy_publish(database, destination, refusal);
}

bool backup_make_of_open(const struct store *source, const char *destination,
                         struct refusal *refusal)
{
    return copy_end(copy_begin(source, destination, NULL), store_path(source), destination, NULL,
                    refusal) &&
           copy_publish(destination, destination, refusal);
}

// Beside the database, since the system's temporary folder may be memory. The copy loses its name
// while it is still empty, so that no kill can leave it behind.
static struct store *copy_without_name(const struct store *source)
{
    char name[PATH_MAX];
    snprintf(name, sizeof name, "%s.%d", store_path(source), getpid());
    struct store *copy = copy_create(name);
    copy_connect(copy, source, name);
    if (copy->lock_fd >= 0 && !copy->in_use)
        unlink(path_with_suffix(name, BACKUP_UNFINISHED).text);
    copy_pages(copy, source, NULL);
    copy_leave_wal_mode(copy);
    return copy;
}

static bool send_file(int fd, FILE *out, struct refusal *refusal)
{
    char part[PART_BYTES];
    ssize_t length;
    for (off_t at = 0; (length = pread(fd, part, sizeof part, at)) > 0; at += length) {
        if (fwrite(part, 1, (size_t)length, out) != (size_t)length)
            break;
    }
    return (length == 0 && fflush(out) == 0) ||
           refuse(refusal, "no_output", "the backup is incomplete: %s",
                  errno == EPIPE || errno == ECONNRESET
                      ? "the program that was reading it closed the pipe"
                      : strerror(errno));
}

bool backup_write(const char *database, FILE *out, struct refusal *refusal)
{
    struct store *source = file_open_snapshot(database);
    if (source->error[0])
        return file_finish(source, "read", database, refusal);
    struct store *copy = copy_without_name(source);
    store_close(source); // so that a slow reader does not hold up the realm's checkpoints
    copy_check(copy, NULL);
    bool sent = !copy->error[0] && send_file(copy->lock_fd, out, refusal);
    return copy_close(copy, database, "a temporary copy beside the database", refusal) && sent;
}
