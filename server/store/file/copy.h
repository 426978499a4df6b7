// Making a checked copy of a realm, for a backup or a restore. For the files of store/file/ alone.
#pragma once

#include "store/file/open.h"

#include <limits.h>
#include <stdatomic.h>

struct path {
    char text[PATH_MAX];
};

struct path path_with_suffix(const char *path, const char *suffix);
// Fails the store with errno's text.
void copy_fail_unless(struct store *store, bool succeeded);

// An empty file under the destination's unfinished name, which is open as its `lock_fd`.
struct store *copy_create(const char *destination);
void copy_require_room(struct store *copy, int64_t bytes);
// Connects to the empty copy, if the source will fit.
void copy_connect(struct store *copy, const struct store *source, const char *destination);
// Setting `cancelled`, which may be NULL, makes these give up.
void copy_pages(struct store *copy, const struct store *source, const atomic_bool *cancelled);
// A copy of a live realm says that it has a write-ahead log. This makes it a file that needs no
// other, and does not need the copy to have a name.
void copy_leave_wal_mode(struct store *copy);
// Checks it, and marks it as open in no daemon.
void copy_check(struct store *copy, const atomic_bool *cancelled);
void copy_discard_if_failed(const struct store *copy, const char *destination);
// Closes it. If it has failed, refuses with "cannot write DESTINATION", or blames a damaged `from`.
bool copy_close(struct store *copy, const char *from, const char *destination,
                struct refusal *refusal);

// All those steps, which leave a checked copy under the destination's unfinished name, or nothing.
struct store *copy_begin(const struct store *source, const char *destination,
                         const atomic_bool *cancelled);
bool copy_end(struct store *copy, const char *from, const char *destination,
              const atomic_bool *cancelled, struct refusal *refusal);
// The same from a snapshot, which it closes. It refuses if that has failed.
bool copy_snapshot(struct store *source, const char *from, const char *destination,
                   const atomic_bool *cancelled, struct refusal *refusal);
// Renames the copy that was made for `made_for`, and makes the new name durable.
bool copy_publish(const char *made_for, const char *destination, struct refusal *refusal);
