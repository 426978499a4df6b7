#include "simulation/file_checks.h"

#include "simulation/digest.h"
#include "store/file/check.h"
#include "store/file/open.h"
#include "store/lofts.h"
#include "support/audit/file.h"
#include "views/state.h"

static uint64_t hash_table(struct store *store, const char *table)
{
    char *query = sqlite3_mprintf("SELECT * FROM \"%w\" NOT INDEXED", table);
    sqlite3_stmt *rows;
    if (sqlite3_prepare_v2(store->db, query, -1, &rows, NULL) != SQLITE_OK)
        sql_fail(store);
    sqlite3_free(query);

    uint64_t digest = 0;
    while (sql_next_row(store, rows)) {
        for (int i = 0; i < sqlite3_column_count(rows); i++) {
            int type = sqlite3_column_type(rows, i);
            if (type == SQLITE_INTEGER || type == SQLITE_FLOAT) {
                double number = sqlite3_column_double(rows, i);
                digest_add(&digest, &number, sizeof number);
            } else {
                const void *bytes = sqlite3_column_blob(rows, i);
                digest_add(&digest, bytes, (size_t)sqlite3_column_bytes(rows, i));
            }
        }
    }
    sqlite3_finalize(rows);
    return digest;
}

json_t *file_hash_tables(struct store *store)
{
    json_t *contents = json_object();
    sqlite3_stmt *tables = sql_constant(store, "SELECT name FROM sqlite_schema WHERE type = 'table'"
                                               " AND name NOT IN ('realm', 'breeds')");
    while (sql_next_row(store, tables)) {
        const char *table = sql_column_text(tables, 0);
        json_object_set_new(contents, table, json_integer((json_int_t)hash_table(store, table)));
    }
    return contents;
}

json_t *file_hash_spare_tables(const struct world *world)
{
    struct store *store = file_open_snapshot(world->disks[DISK_SPARE].path);
    json_t *contents = file_hash_tables(store);
    world_expect(world, !store_error(store)[0], "integrity", "%s", store_error(store));
    store_close(store);
    return contents;
}

static void check_mirror(struct world *world, const struct keeper *keeper, const struct tab *tab)
{
    struct loft loft;
    bool loaded = lofts_load(realm_store(world->host.realm), keeper->player.id, &loft);
    json_t *stored =
        loaded ? json_loads(state_whole(&keeper->player, &loft).bytes, 0, NULL) : json_object();
    loft_free(&loft);
    char difference[MIRROR_DIFFERENCE_BYTES];
    world_expect(world, !mirror_difference(tab->state, stored, difference), "seen is stored",
                 "%s against the file, at %s", tab->client, difference);
    json_decref(stored);
    world->counters->of[COUNT_MIRRORS]++;
}

void file_check_mirrors(struct world *world)
{
    for (const struct keeper *keeper = world->keepers; keeper < world->keepers_end; keeper++) {
        for (const struct connection *connection = keeper->connections;
             connection < keeper->connections + TABS_PER_BOT; connection++) {
            if (connection->peer && tab_is_live(connection->tab))
                check_mirror(world, keeper, connection->tab);
        }
    }
}

void file_check_recovery(struct world *world)
{
    world->counters->of[COUNT_RECOVERIES]++;
    if (!world->committed)
        return;
    disk_copy(&world->disks[DISK_SPARE], &world->disks[DISK_OWN]);
    json_t *found = file_hash_spare_tables(world);
    char difference[MIRROR_DIFFERENCE_BYTES];
    bool differs = mirror_difference(found, world->committed, difference);
    world_expect(world, !differs || json_equal(found, world->doubtful), "durability",
                 "the file is neither the last commit nor one that failed; by hash of table %s",
                 difference);
    if (world->doubtful && !json_equal(world->doubtful, world->committed))
        world->counters->of[differs ? COUNT_DOUBTFUL_KEPT : COUNT_DOUBTFUL_DROPPED]++;
    json_decref(found);
}

static void report(void *world, const char *invariant, const char *finding)
{
    world_expect(world, false, "loftd check", "%s: %s", invariant, finding);
}

void file_audit(struct world *world)
{
    struct disk *spare = &world->disks[DISK_SPARE];
    disk_copy(spare, &world->disks[DISK_OWN]);
    struct refusal refusal;
    world_expect(world, check_file(spare->path, report, world, &refusal), "loftd check", "%s",
                 refusal.message);
    audit_file(spare->path, world->group);
    world_expect_no_findings(world);
    world->counters->of[COUNT_AUDITS]++;
}
