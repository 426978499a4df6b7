#include "store/store.h"

#include "base/memory.h"
#include "store/sql.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define APPLICATION_ID 1280263764 // "LOFT"
#define FORMAT_VERSION 1
#define TEXT_OF(number) #number
#define PRAGMA(name, number) "PRAGMA " name " = " TEXT_OF(number) ";"

enum { BUSY_TIMEOUT_MS = 5000, CHECKED_BYTES_MAX = 32 * 1024 * 1024 };

// The Makefile turns schema.sql into this list of bytes.
static const unsigned char schema[] = {
#include "schema.inc"
    0};

static void execute(struct store *store, const char *script)
{
    if (!store->error[0] && sqlite3_exec(store->db, script, NULL, NULL, NULL) != SQLITE_OK)
        sql_fail(store);
}

// Only its owner may read the file, which holds password hashes and the keys of all chance. The
// lock is flock's, which neither meets SQLite's locks nor keeps out an admin's queries.
static void lock(struct store *store, const char *path)
{
    store->lock_fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (store->lock_fd < 0 || flock(store->lock_fd, LOCK_EX | LOCK_NB) < 0)
        sql_fail_with(store, "%s",
                      errno == EWOULDBLOCK ? "another loftd is using it" : strerror(errno));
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
        int version = sqlite3_column_int(format, 1);
        empty = application == 0 && version == 0 && sqlite3_column_int(format, 2) == 0;
        if (!empty && application != APPLICATION_ID)
            sql_fail_with(store, "it is another program's database, not a Loftkeeper realm");
        else if (!empty && version != FORMAT_VERSION)
            sql_fail_with(store,
                          "it has format %d, and this loftd reads format %d; use a newer loftd",
                          version, FORMAT_VERSION);
    }
    return empty;
}

// Reading a large file through would hold up every start. Damage in one stops the daemon when it
// is met, as any error does.
static void check_for_damage(struct store *store)
{
    struct stat file;
    if (fstat(store->lock_fd, &file) == 0 && file.st_size > CHECKED_BYTES_MAX)
        return;
    sqlite3_stmt *verdict = sql_constant(store, "PRAGMA quick_check(1)");
    while (sql_next_row(store, verdict)) {
        if (strcmp(sql_column_text(verdict, 0), "ok") != 0)
            sql_fail_with(store, "it is damaged, as `PRAGMA quick_check` shows; restore a backup");
    }
}

static void create(struct store *store)
{
    execute(store, "BEGIN IMMEDIATE;");
    execute(store, PRAGMA("application_id", APPLICATION_ID) PRAGMA("user_version", FORMAT_VERSION));
    execute(store, (const char *)schema);
    execute(
        store,
        "INSERT INTO realm VALUES (1, lower(hex(randomblob(8))), 0, unixepoch() * 1000, 0, 0);");
    execute(store, "COMMIT;");
}

static void load_realm(struct store *store, struct realm_row *realm)
{
    bool found = false;
    sqlite3_stmt *row = sql_constant(
        store, "SELECT tag, clock_ms, wall_ms, last_bird_id, last_entry_id FROM realm");
    while (sql_next_row(store, row)) {
        found = true;
        snprintf(realm->tag, sizeof realm->tag, "%s", sql_column_text(row, 0));
        realm->clock_ms = sqlite3_column_int64(row, 1);
        realm->wall_ms = sqlite3_column_int64(row, 2);
        realm->last_bird_id = sqlite3_column_int64(row, 3);
        store->last_entry_id = sqlite3_column_int64(row, 4);
    }
    if (!found)
        sql_fail_with(store, "it is damaged: the realm's own row is missing");
}

static void connect_to(struct store *store, const char *path, struct realm_row *realm)
{
    if (sqlite3_open_v2(path, &store->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) !=
        SQLITE_OK) {
        sql_fail(store);
        return;
    }
    sqlite3_busy_timeout(store->db, BUSY_TIMEOUT_MS);

    // Closing would otherwise checkpoint, and so write to, a file that turns out not to be ours.
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    bool empty = check_format(store);
    check_for_damage(store);
    execute(store, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                   "PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 16777216;");
    if (empty)
        create(store);
    load_realm(store, realm);
    if (!store->error[0])
        sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
}

struct store *store_open(const char *path, struct realm_row *realm, struct refusal *refusal)
{
    struct store *store = memory_new(sizeof *store);
    lock(store, path);
    if (!store->error[0]) {
        // By its real name, since SQLite gives ":memory:" and "file:..." meanings of its own.
        char *real_path = realpath(path, NULL);
        connect_to(store, real_path ? real_path : path, realm);
        free(real_path);
    }
    if (!store->error[0])
        return store;

    refusal_set(refusal, "bad_database", "cannot use %s: %s", path, store->error);
    store_close(store);
    return NULL;
}

void store_close(struct store *store)
{
    sql_forget_all(store);
    sqlite3_close(store->db);
    // Last, because closing any descriptor of a file drops SQLite's locks on it.
    if (store->lock_fd >= 0)
        close(store->lock_fd);
    free(store);
}

bool store_needs_commit(const struct store *store)
{
    return store->writing || store->error[0];
}

bool store_commit(struct store *store, const struct realm_row *realm)
{
    sql_write(store,
              "UPDATE realm SET clock_ms = ?, wall_ms = ?, last_bird_id = ?, last_entry_id = ?",
              sql_integer(realm->clock_ms), sql_integer(realm->wall_ms),
              sql_integer(realm->last_bird_id), sql_integer(store->last_entry_id));
    sql_apply(store, sql_constant(store, "COMMIT"));
    store->writing = false;
    return !store->error[0];
}

const char *store_error(const struct store *store)
{
    return store->error;
}
