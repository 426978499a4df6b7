#include "store/store.h"

#include "base/log.h"
#include "game/birds/breeds.h"
#include "game/core/record.h"
#include "store/accounts/players.h"
#include "store/file/backup.h"
#include "store/file/open.h"
#include "store/file/schema.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHECKED_BYTES_MAX = 16 * 1024 * 1024 };
enum { CHECKPOINT_COMMITS = 24, CHECKPOINT_PAGES_LEAST = 100, CHECKPOINT_PAGES_MOST = 3000 };

// Reading a large file through would hold up every start. Damage in one fails whatever meets it,
// and the next backup.
static void check_for_damage(struct store *store)
{
    if (store->error[0] || store_file_bytes(store, "") > CHECKED_BYTES_MAX)
        return;
    if (!file_pages_are_whole(store, FILE_QUICKLY))
        sql_fail_with(
            store,
            "it is damaged; `loftd check` tells how, and `loftd restore` brings back a backup");
}

static void log_repair(void *context, const struct schema_difference *difference)
{
    (void)context;
    LOG(LOG_WARNING, "schema_repaired", "type", difference->type, "name", difference->name);
}

// Indexes, views and guards hold nothing of their own, so one that was dropped is simply remade.
static void repair_schema(struct store *store)
{
    sql_execute(store, "BEGIN IMMEDIATE");
    schema_repair(store, log_repair, NULL);
    sql_execute(store, "COMMIT");
}

// A checkpoint holds up the loop for about as long as the commits that it copies took. Counting
// those, and not only pages, keeps it short under a light load. While writes are deferred, most
// commits write one and the same page, and checkpoints must be rare to stay out of the p99.
static int checkpoint_if_due(void *context, sqlite3 *db, const char *name, int log_pages)
{
    struct store *store = context;
    bool is_due = ++store->commits_since_checkpoint >= CHECKPOINT_COMMITS &&
                  log_pages >= CHECKPOINT_PAGES_LEAST && !store->write_back.deferring;
    if (is_due || log_pages >= CHECKPOINT_PAGES_MOST) {
        store->commits_since_checkpoint = 0;
        sqlite3_wal_checkpoint(db, name); // if it fails, the commit stands and the log grows
    }
    return SQLITE_OK;
}

static void load_realm(struct store *store, struct realm_row *realm)
{
    bool found = false;
    sqlite3_stmt *row =
        sql_constant(store, "SELECT tag, clock_ms, wall_ms, last_bird_id, last_entry_id, run, "
                            "dice_key, address_key FROM realm"
                            " WHERE length(dice_key) = 16 AND length(address_key) = 16");
    while (sql_next_row(store, row)) {
        found = true;
        sql_column_copy(row, 0, realm->tag, sizeof realm->tag);
        realm->clock_ms = sqlite3_column_int64(row, 1);
        realm->wall_ms = sqlite3_column_int64(row, 2);
        realm->last_bird_id = sqlite3_column_int64(row, 3);
        store->last_entry_id = sqlite3_column_int64(row, 4);
        realm->run = sqlite3_column_int(row, 5) + 1;
        memcpy(&realm->dice_key, sqlite3_column_blob(row, 6), sizeof realm->dice_key);
        memcpy(store->address_key, sqlite3_column_blob(row, 7), sizeof store->address_key);
    }
    if (!found)
        sql_fail_with(store, "it is damaged: the realm's own row is missing");

    // A bird that was added by hand must not meet its id again in another loft.
    int64_t highest =
        sql_only_integer(store, sql_query(store, "SELECT max(id) FROM birds WHERE id < ?",
                                          sql_integer(FIELD_INTEGER_MAX / 2)));
    if (highest > realm->last_bird_id)
        realm->last_bird_id = highest;
}

static void begin_run(struct store *store, const struct realm_row *realm)
{
    for (const struct breed *breed = breeds; breed < breeds + BREED_COUNT; breed++)
        sql_write(store, "REPLACE INTO breeds (breed, name, class, rarity) VALUES (?, ?, ?, ?)",
                  sql_text(breed->id), sql_text(breed->name),
                  sql_text(vocabulary_word(&class_words, breed->breed_class)),
                  sql_text(vocabulary_word(&rarity_words, breed->rarity)));
    players_update_name_keys(store);
    sql_execute(store,
                "DELETE FROM pending_statements WHERE NOT EXISTS (SELECT 1 FROM unwritten_lofts)");
    store->live = store_commit(store, realm);
}

void store_make_folder_of(const char *path)
{
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    mkdir(dirname(copy), 0777);
}

static void refuse_if_exists(struct store *store, const char *path, const char *suffix)
{
    char remains[PATH_MAX];
    snprintf(remains, sizeof remains, "%s%s", path, suffix);
    if (access(remains, F_OK) == 0)
        sql_fail_with(store,
                      "it is missing or empty, but %s shows that a realm was here; put its file "
                      "back, use `loftd restore`, or add --new-realm to start an empty one",
                      remains);
}

// Before the file is opened, which would make it and delete the log.
static void refuse_if_file_has_gone(struct store *store, const char *path)
{
    struct stat file;
    if (stat(path, &file) == 0 ? file.st_size > 0 : errno != ENOENT)
        return;
    refuse_if_exists(store, path, BACKUP_FOLDER);
    refuse_if_exists(store, path, "-wal");
}

struct store *store_open(const char *path, enum store_if_missing if_missing,
                         struct realm_row *realm, struct refusal *refusal)
{
    *realm = (struct realm_row){0};
    struct store *store = file_new_store();
    if (if_missing == STORE_CREATE)
        refuse_if_file_has_gone(store, path);
    if (!store->error[0])
        file_lock(store, path, if_missing);
    bool empty = file_connect(store, path);
    if (empty && if_missing == STORE_CREATE)
        refuse_if_exists(store, path, BACKUP_FOLDER);
    if (empty && if_missing == STORE_REFUSE)
        sql_fail_with(store, "it is empty, not a Loftkeeper realm");
    check_for_damage(store);
    // Only a new file takes it. Most writes change a few bytes of a page, and in a smaller page a
    // bird's row would overflow.
    sql_execute(store, "PRAGMA page_size = 2048");
    sql_execute(store,
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                "PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 16777216;"
                "PRAGMA cache_size = -8192; PRAGMA secure_delete = ON;");
    file_rewrite_log(store);
    if (empty) {
        file_create(store);
        // So that the file is never empty beside a log that holds the whole realm.
        sql_execute(store, "PRAGMA wal_checkpoint");
    }
    recovery_run(store);
    migration_upgrade_file(store, path);
    load_realm(store, realm);
    repair_schema(store);
    if (!store->error[0])
        sqlite3_wal_hook(store->db, checkpoint_if_due, store);
    file_trust(store);
    sql_watch_loft_tables(store);
    begin_run(store, realm);
    if (!store->error[0])
        return store;
    file_finish(store, "use", path, refusal);
    return NULL;
}

void store_close(struct store *store)
{
    if (store->live) {
        sql_execute(store, store->writing ? "ROLLBACK" : "");
        file_mark_closed(store);
    }
    sql_forget_all(store);
    sqlite3_close(store->db);
    // Last, because closing any descriptor of a file drops SQLite's locks on it.
    if (store->lock_fd >= 0)
        close(store->lock_fd);
    free(store->parentages);
    free(store->redo.entries.bytes);
    free(store->packed_values.bytes);
    write_back_free(&store->write_back);
    free(store);
}

bool store_needs_commit(const struct store *store)
{
    return store->writing || store->error[0];
}

bool store_commit(struct store *store, const struct realm_row *realm)
{
    sql_defer(store, PENDING_REALM, 1,
              "UPDATE realm SET clock_ms = ?, wall_ms = ?, last_bird_id = ?, last_entry_id = ?, "
              "run = ?, live = 1 WHERE id = ?",
              sql_integer(realm->clock_ms), sql_integer(realm->wall_ms),
              sql_integer(realm->last_bird_id), sql_integer(store->last_entry_id),
              sql_integer(realm->run), sql_integer(1));
    write_back_append_log(store, realm->wall_ms / 1000);
    sql_next_row(store, sql_constant(store, "COMMIT"));
    sql_end_transaction(store);
    return !store->error[0];
}

const char *store_error(const struct store *store)
{
    return store->error;
}

const char *store_path(const struct store *store)
{
    return sqlite3_db_filename(store->db, "main");
}

void store_forbid_writes(struct store *store, bool forbidden)
{
    store->writes_forbidden = forbidden;
}

struct store_mark store_mark(const struct store *store)
{
    return (struct store_mark){store->writes, store->error[0] != '\0'};
}

bool store_recover(struct store *store, struct store_mark mark, char cause[STORE_ERROR_BYTES])
{
    enum read_failure failure = store->read_failure;
    if (failure == READ_SOUND || mark.had_failed || mark.writes != store->writes)
        return false;
    memcpy(cause, store->error, STORE_ERROR_BYTES);
    store->error[0] = '\0';
    store->error_code = SQLITE_OK;
    store->read_failure = READ_SOUND;
    if (failure == READ_MET_DAMAGE && store->writing)
        redo_transaction(store);
    return !store->error[0];
}

int64_t store_file_bytes(const struct store *store, const char *suffix)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%s", store_path(store), suffix);
    struct stat file;
    return stat(path, &file) == 0 ? file.st_size : 0;
}
