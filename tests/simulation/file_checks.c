#include "simulation/file_checks.h"

#include "game/pets/life.h"
#include "realm/awake_loft.h"
#include "simulation/digest.h"
#include "store/file/check.h"
#include "store/file/open.h"
#include "store/lofts.h"
#include "support/audit/file.h"
#include "views/state.h"

// The store's own write-back would leave no log for the next crash to need. So the pending writes
// are made on the side, and undone after the look.
void file_look_with_pending_writes(struct store *store, void (*look)(void *context), void *context)
{
    struct pending *pending = &store->write_back.pending;
    struct pending_loft *lofts = pending->lofts;
    if (!lofts) {
        look(context);
        return;
    }
    sql_execute(store, "SAVEPOINT look");
    for (const struct pending_loft *loft = lofts; loft; loft = loft->hh.next) {
        struct cursor cursor = cursor_over(loft->entries.bytes, loft->entries.length);
        for (struct log_entry entry; log_entry_unpack(&cursor, &entry);) {
            unpack_values(&entry.values, pending->statements[entry.statement]);
            sql_next_row(store, pending->statements[entry.statement]);
        }
    }
    pending->lofts = NULL;
    look(context);
    pending->lofts = lofts;
    sql_execute(store, store->writing ? "ROLLBACK TO look; RELEASE look" : "ROLLBACK");
}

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

struct hashing {
    struct store *store;
    json_t *contents;
};

static void hash_tables(void *context)
{
    const struct hashing *hashing = context;
    struct store *store = hashing->store;
    sqlite3_stmt *tables = sql_constant(
        store, "SELECT name FROM sqlite_schema WHERE type = 'table'"
               " AND name NOT IN ('realm', 'breeds', 'pending_writes', 'pending_statements')");
    while (sql_next_row(store, tables)) {
        const char *table = sql_column_text(tables, 0);
        json_object_set_new(hashing->contents, table,
                            json_integer((json_int_t)hash_table(store, table)));
    }
}

json_t *file_hash_tables(struct store *store)
{
    struct hashing hashing = {store, json_object()};
    file_look_with_pending_writes(store, hash_tables, &hashing);
    return hashing.contents;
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
    // A pet's latest minutes are not saved, and must follow from what is.
    const struct awake_loft *awake = awake_loft_find(world->host.realm, keeper->player.id);
    for (int species = 0; loaded && awake && species < SPECIES_COUNT; species++) {
        if (loft_pet(&loft, (enum species_kind)species))
            life_advance(&loft.pets[species], awake->loft.pets[species].accounted_ms);
    }
    json_t *stored =
        loaded ? json_loads(state_whole(&keeper->player, &loft).bytes, 0, NULL) : json_object();
    loft_free(&loft);
    char difference[MIRROR_DIFFERENCE_BYTES];
    world_expect(world, !mirror_difference(tab->state, stored, difference), "seen is stored",
                 "%s against the file, at %s", tab->client, difference);
    json_decref(stored);
    world->counters->of[COUNT_MIRRORS]++;
}

static void check_mirrors(void *context)
{
    struct world *world = context;
    for (const struct keeper *keeper = world->keepers; keeper < world->keepers_end; keeper++) {
        for (const struct connection *connection = keeper->connections;
             connection < keeper->connections + TABS_PER_BOT; connection++) {
            if (connection->peer && tab_is_live(connection->tab))
                check_mirror(world, keeper, connection->tab);
        }
    }
}

void file_check_mirrors(struct world *world)
{
    file_look_with_pending_writes(realm_store(world->host.realm), check_mirrors, world);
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
