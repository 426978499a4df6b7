// Opening a realm's file, and telling whether it is one. For the files of store/ alone.
#pragma once

#include "store/sql.h"

// Not yet connected to anything.
struct store *file_new_store(void);
// Keeps every other loftd from writing the file, until the store is closed.
void file_lock(struct store *store, const char *path, enum store_if_missing if_missing);
// True if the database is empty. Closing writes nothing to the file until file_trust.
bool file_connect(struct store *store, const char *path);
void file_trust(struct store *store);
// Lifts the guards against writes by hand, unless a log of pending writes would undo those.
void file_mark_closed(struct store *store);
// Makes sure that what an earlier run left in the write-ahead log is really on disk.
void file_rewrite_log(struct store *store);
// Fills an empty database with the schema.
void file_create(struct store *store);

enum file_thoroughness { FILE_QUICKLY, FILE_WITH_INDEXES };
// Reads the whole file. A value that is out of range is one loft's fault, and does not count.
bool file_pages_are_whole(struct store *store, enum file_thoroughness thoroughness);

// Reads the realm as it is at this moment, beside any daemon. Its errors stick like any other.
struct store *file_open_snapshot(const char *path);
// Closes the store. If it has failed, refuses with "cannot VERB PATH: cause".
bool file_finish(struct store *store, const char *verb, const char *path, struct refusal *refusal);
