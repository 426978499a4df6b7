#include "store/file/open.h"

#include "base/log.h"
#include "base/memory.h"
#include "store/file/schema.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>

enum { APPLICATION_ID = 1280263764 }; // "LOFT"
enum { BUSY_SLEEP_MS = 5, BUSY_WARNING_MS = 1000, CHUNK_BYTES = 64 * 1024 };

struct store *file_new_store(void)
{
    struct store *store = memory_new(sizeof *store);
    store->lock_fd = -1;
    return store;
}

// Only its owner may read the file, which holds password hashes and the keys of all chance. The
// lock is flock's, which neither meets SQLite's locks nor keeps out an admin's queries.
void file_lock(struct store *store, const char *path, enum store_if_missing if_missing)
{
    store->lock_fd =
        open(path, O_RDWR | O_CLOEXEC | (if_missing == STORE_REFUSE ? 0 : O_CREAT), 0600);
    if (store->lock_fd >= 0 && flock(store->lock_fd, LOCK_EX | LOCK_NB) == 0)
        return;
    store->in_use = errno == EWOULDBLOCK;
    sql_fail_with(store, "%s", store->in_use ? "another loftd is using it" : strerror(errno));
}

// Giving up would stop the realm, which is worse than waiting for an admin to finish.
static int wait_for_lock(void *context, int tries)
{
    (void)context;
    if (tries == BUSY_WARNING_MS / BUSY_SLEEP_MS)
        LOG(LOG_WARNING, "database_locked", "message",
            "Another program holds the database's write lock. Everything waits until it lets go.");
    sqlite3_sleep(BUSY_SLEEP_MS);
    return true;
}

// True if the database is empty, and so ours to fill.
static bool check_format(struct store *store)
{
    bool empty = false;
    sqlite3_stmt *format = sql_constant(
        store, "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)"
               " FROM pragma_application_id, pragma_user_version");
    while (sql_next_row(store, format)) {
        int application = sqlite3_column_int(format, 0);
        int version = store->format = sqlite3_column_int(format, 1);
        empty = application == 0 && version == 0 && sqlite3_column_int(format, 2) == 0;
        if (!empty && application != APPLICATION_ID)
            sql_fail_with(store, "it is another program's database, not a Loftkeeper realm");
        else if (!empty && (version < 1 || version > FORMAT_VERSION))
            sql_fail_with(
                store, "it has format %d, and this loftd reads formats 1 to %d; use a newer loftd",
                version, FORMAT_VERSION);
    }
    // A missing column would otherwise stop the daemon whenever something first needed it.
    if (!empty && !store->error[0])
        schema_require_columns(store);
    return empty;
}

// A backup is in rollback mode, which a file that has written a log never is. SQLite would play the
// log into it all the same, and the result can even look sound.
static void refuse_stale_log(struct store *store)
{
    enum { JOURNAL_MODE_OFFSET = 18, ROLLBACK_MODE = 1 };
    sqlite3_file *file;
    unsigned char mode = 0;
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    if (store_file_bytes(store, "-wal") > 0 &&
        file->pMethods->xRead(file, &mode, 1, JOURNAL_MODE_OFFSET) == SQLITE_OK &&
        mode == ROLLBACK_MODE)
        sql_fail_with(store,
                      "it is a backup, and %s-wal is the log of another file; move that log away, "
                      "or put the backup in place with `loftd restore`",
                      store_path(store));
}

bool file_connect(struct store *store, const char *path)
{
    if (store->error[0])
        return false;
    // Counting its memory would take a lock for each allocation. Only the first call has an effect.
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    // By its real name, since SQLite gives ":memory:" and "file:..." meanings of its own.
    char *real_path = realpath(path, NULL);
    if (!real_path)
        sql_fail_with(store, "%s", strerror(errno));
    else if (sqlite3_open_v2(real_path, &store->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX,
                             NULL) != SQLITE_OK)
        sql_fail(store);
    else
        refuse_stale_log(store);
    free(real_path);
    if (store->error[0])
        return false;

    sqlite3_busy_handler(store->db, wait_for_lock, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    // The only triggers are the guards against writes by hand.
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    return check_format(store);
}

static int rewrite(sqlite3_file *file)
{
    sqlite3_int64 size = 0;
    int result = file->pMethods->xFileSize(file, &size);
    for (sqlite3_int64 offset = 0; result == SQLITE_OK && offset < size; offset += CHUNK_BYTES) {
        char chunk[CHUNK_BYTES];
        int length = size - offset < CHUNK_BYTES ? (int)(size - offset) : CHUNK_BYTES;
        result = file->pMethods->xRead(file, chunk, length, offset);
        if (result == SQLITE_OK)
            result = file->pMethods->xWrite(file, chunk, length, offset);
    }
    if (result == SQLITE_OK && size > 0)
        result = file->pMethods->xSync(file, SQLITE_SYNC_NORMAL);
    return result;
}

// After an fsync that failed, Linux goes on showing the log's pages, but never writes them. The
// next start would take them for committed and build on them, and a power cut would then break the
// log at that place and lose every commit since. Writing them again makes the kernel store them.
void file_rewrite_log(struct store *store)
{
    sql_execute(store, "BEGIN IMMEDIATE");
    if (store->error[0])
        return;
    sqlite3_file *log;
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_JOURNAL_POINTER, &log);
    int result = log->pMethods ? rewrite(log) : SQLITE_OK;
    if (result != SQLITE_OK)
        sql_fail_with(store, "%s, in its write-ahead log", sqlite3_errstr(result));
    sql_execute(store, "COMMIT");
}

void file_trust(struct store *store)
{
    if (!store->error[0])
        sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
}

void file_mark_closed(struct store *store)
{
    sql_execute(store, "UPDATE realm SET live = 0 WHERE NOT EXISTS (SELECT 1 FROM pending_writes)");
}

void file_create(struct store *store)
{
    sql_execute_format(store,
                       "BEGIN IMMEDIATE; PRAGMA application_id = %d; PRAGMA user_version = %d",
                       APPLICATION_ID, FORMAT_VERSION);
    schema_create(store);
    sql_execute(
        store,
        "INSERT INTO realm (id, tag, dice_key, clock_ms, wall_ms, last_bird_id,"
        " last_entry_id, run, live, served_s) VALUES"
        " (1, lower(hex(randomblob(8))), randomblob(16), 0, unixepoch() * 1000, 0, 0, 0, 0, 0);"
        "COMMIT");
    store->format = FORMAT_VERSION;
}

bool file_pages_are_whole(struct store *store, enum file_thoroughness thoroughness)
{
    sql_execute(store, "PRAGMA ignore_check_constraints = ON");
    char *verdict = sql_only_text(store, sql_constant(store, thoroughness == FILE_QUICKLY
                                                                 ? "PRAGMA quick_check(1)"
                                                                 : "PRAGMA integrity_check(1)"));
    bool whole = strcmp(verdict, "ok") == 0;
    free(verdict);
    store->is_damaged |= !whole && !store->error[0];
    sql_execute(store, "PRAGMA ignore_check_constraints = OFF");
    return whole;
}

// Not opened read-only, because SQLite then leaves the CHECKs out of an integrity check.
struct store *file_open_snapshot(const char *path)
{
    struct store *store = file_new_store();
    if (file_connect(store, path))
        sql_fail_with(store, "it is empty, not a Loftkeeper realm");
    sql_execute(store, "PRAGMA query_only = ON; PRAGMA temp_store = MEMORY; BEGIN; SELECT count(*) "
                       "FROM sqlite_schema;");
    return store;
}

bool file_finish(struct store *store, const char *verb, const char *path, struct refusal *refusal)
{
    bool sound = !store->error[0];
    bool doubts_log = store->is_damaged && store_file_bytes(store, "-wal") > 0;
    if (!sound)
        refusal_set(refusal, store->in_use ? "in_use" : "bad_database", "cannot %s %s: %s%s", verb,
                    path, store->error,
                    doubts_log ? ". If it was copied here, the -wal file beside it is the log of "
                                 "another file: move that away"
                               : "");
    store_close(store);
    return sound;
}
