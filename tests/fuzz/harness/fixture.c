#include "fuzz/harness/fixture.h"

#include "base/array.h"
#include "fuzz/harness/expect.h"
#include "store/file/check.h"
#include "store/sql.h"

#include <stdlib.h>
#include <unistd.h>

// In memory, where a commit's fsync costs nothing.
static char folder[] = "/dev/shm/loftkeeper-fuzz-XXXXXX";
static char path[sizeof folder + sizeof "/realm.db"];
static struct realm_settings settings = {path, .time_scale = 1, .commands_per_second = 30};

static unsigned char *image;
static sqlite3_int64 image_bytes;

// Whatever players or admins have typed that is kept.
static const struct {
    const char *query;
    const struct text_rule *rule;
} stored_names[] = {
    {"SELECT name FROM admin_players", &new_account_name},
    {"SELECT banned_for FROM admin_players WHERE banned_for NOTNULL", &admins_message},
    {"SELECT name FROM admin_birds", &any_name},
    {"SELECT name FROM admin_pets", &any_name},
    {"SELECT name FROM admin_results", &any_name},
    {"SELECT text FROM admin_chat WHERE kind = 'said'", &chat_line_rule},
};

static void remove_folder(void)
{
    static const char *const suffixes[] = {"", "-wal", "-shm", ".sock"};
    for (size_t i = 0; i < ARRAY_LENGTH(suffixes); i++) {
        char file[sizeof path + sizeof ".sock"];
        snprintf(file, sizeof file, "%s%s", path, suffixes[i]);
        unlink(file);
    }
    rmdir(folder);
}

const struct realm_settings *fixture_build(void)
{
    EXPECT(mkdtemp(folder), "cannot make %s", folder);
    snprintf(path, sizeof path, "%s/realm.db", folder);
    atexit(remove_folder);
    fake_sodium_rewind(0);
    fixture_populate(path);

    sqlite3 *db;
    sqlite3_open(path, &db);
    image = sqlite3_serialize(db, "main", &image_bytes, 0);
    EXPECT(image, "cannot read %s: %s", path, sqlite3_errmsg(db));
    sqlite3_close(db);
    return &settings;
}

void fixture_restore(void)
{
    FILE *file = fopen(path, "wbe");
    EXPECT(file && fwrite(image, (size_t)image_bytes, 1, file) == 1 && fclose(file) == 0,
           "cannot write %s", path);
    fake_sodium_rewind(1);
}

void fixture_change_luck(struct realm *realm, int luck)
{
    sql_loft_write(realm_store(realm), SQL_EVERY_LOFT,
                   "UPDATE lofts SET dice_key = CAST(printf('%08d%08d', ?, player_id) AS BLOB)",
                   sql_integer(luck));
}

int64_t fixture_rows_written(const struct realm *realm)
{
    return sqlite3_total_changes64(realm_store(realm)->db);
}

static void on_broken_invariant(void *context, const char *invariant, const char *finding)
{
    (void)context;
    expect_fail("`loftd check` fails: %s: %s", invariant, finding);
}

void fixture_audit(const struct realm *realm)
{
    struct refusal refusal;
    EXPECT(check_file(path, on_broken_invariant, NULL, &refusal), "%s", refusal.message);

    struct store *store = realm_store(realm);
    for (size_t i = 0; i < ARRAY_LENGTH(stored_names); i++) {
        sqlite3_stmt *names = sql_loft_constant(store, SQL_EVERY_LOFT, stored_names[i].query);
        while (sql_next_row(store, names))
            expect_clean_name(sql_column_text(names, 0), stored_names[i].rule);
    }
    EXPECT(!store_error(store)[0], "cannot read the names: %s", store_error(store));
}
