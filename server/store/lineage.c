#include "store/lineage.h"

#include "base/memory.h"
#include "game/breeding/kinship.h"
#include "game/core/records.h"
#include "game/flying/lost.h"
#include "store/rows.h"

enum { LOST_BIRDS_TRIED = 64 };

// A bird's parents never change, so what has been read of them stays true. Each id has one place in
// the cache, which takes 2 MiB when it is full.
enum { PARENTAGES_CACHED = 65521 };

struct cached_parentage {
    int64_t bird;
    struct parentage parentage;
};

void lineage_add(struct store *store, int64_t player_id, const struct bird *bird)
{
    pending_note_bird(&store->write_back.pending, player_id, bird->id);
    if (bird->sire)
        sql_defer(store, player_id, 0,
                  "INSERT OR IGNORE INTO lineage (bird, sire, dam, inbreeding) VALUES (?, ?, ?, ?)",
                  sql_integer(bird->id), sql_integer(bird->sire), sql_integer(bird->dam),
                  sql_real(bird->inbreeding));
}

void lineage_credit_loan(struct store *store, const struct loft *loft, struct loan loan)
{
    const struct bird *eggs = &loft->birds[loft->bird_count - CLUTCH_EGGS];
    for (int i = 0; i < CLUTCH_EGGS; i++)
        sql_write(store,
                  "REPLACE INTO stud_chicks (bird, keeper_id, drawn_parent) VALUES (?, ?, ?)",
                  sql_integer(eggs[i].id), sql_integer(loan.keeper_id), sql_id(loan.drawn_parent));
}

struct loan lineage_find_loan(struct store *store, int64_t chick)
{
    struct loan loan = {0};
    sqlite3_stmt *row =
        sql_query(store, "SELECT keeper_id, drawn_parent FROM stud_chicks WHERE bird = ?",
                  sql_integer(chick));
    while (sql_next_row(store, row))
        loan = (struct loan){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1)};
    return loan;
}

static struct parentage find_parentage(void *context, int64_t bird)
{
    struct store *store = context;
    struct cached_parentage *cached = &store->parentages[(uint64_t)bird % PARENTAGES_CACHED];
    if (cached->bird == bird)
        return cached->parentage;

    struct parentage parentage = {0};
    int64_t keeper_id = pending_find_keeper(&store->write_back.pending, bird);
    sqlite3_stmt *row =
        sql_loft_query(store, keeper_id, "SELECT sire, dam, inbreeding FROM lineage WHERE bird = ?",
                       sql_integer(bird));
    while (sql_next_row(store, row))
        parentage = (struct parentage){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1),
                                       sqlite3_column_double(row, 2)};
    if (!store->error[0])
        *cached = (struct cached_parentage){bird, parentage};
    return parentage;
}

double lineage_inbreeding(struct store *store, int64_t cock, int64_t hen)
{
    if (!store->parentages)
        store->parentages = memory_new(PARENTAGES_CACHED * sizeof *store->parentages);

    // While one query is unfinished, the others need not each lock the file.
    sqlite3_stmt *read_lock = sql_constant(store, "SELECT 1 FROM realm");
    sql_next_row(store, read_lock);
    double inbreeding = kinship_of(cock, hen, find_parentage, store);
    sqlite3_reset(read_lock);
    return inbreeding;
}

// Only its present keeper can have chicks of it pending, since a deal writes both lofts back.
size_t lineage_chicks(struct store *store, int64_t parent, int64_t *chicks, size_t capacity)
{
    return sql_ids(store,
                   sql_loft_query(store, lineage_find_keeper(store, parent),
                                  "SELECT bird FROM lineage WHERE sire = ?1"
                                  " UNION ALL SELECT bird FROM lineage WHERE dam = ?1"
                                  " ORDER BY 1 DESC LIMIT ?2",
                                  sql_integer(parent), sql_integer((int64_t)capacity)),
                   chicks);
}

int64_t lineage_find_keeper(struct store *store, int64_t id)
{
    int64_t keeper_id = pending_find_keeper(&store->write_back.pending, id);
    if (keeper_id)
        return keeper_id;
    return sql_only_integer(store, sql_loft_query(store, SQL_MAY_TRAIL,
                                                  "SELECT player_id FROM birds WHERE id = ?",
                                                  sql_integer(id)));
}

int64_t lineage_breeder(struct store *store, int64_t id)
{
    return sql_only_integer(
        store, sql_loft_query(store, pending_find_keeper(&store->write_back.pending, id),
                              "SELECT breeder FROM birds WHERE id = ?1"
                              " UNION ALL SELECT breeder FROM former_birds WHERE id = ?1",
                              sql_integer(id)));
}

bool lineage_find_bird(struct store *store, int64_t keeper_id, int64_t id, struct bird *bird)
{
    bool found = false;
    *bird = (struct bird){0};
    write_back_loft(store, keeper_id);
    sqlite3_stmt *row = rows_select(store, &bird_record, "id = ?", id);
    for (; sql_next_row(store, row); found = true)
        rows_read_bird(store, row, bird);
    return found;
}

size_t lineage_retired(struct store *store, int64_t player_id, int64_t *ids, size_t capacity)
{
    return sql_ids(store,
                   sql_loft_query(store, player_id,
                                  "SELECT id FROM birds INDEXED BY retired_birds"
                                  " WHERE player_id = ? AND status = 'retired'"
                                  " ORDER BY departed_on_day DESC LIMIT ?",
                                  sql_integer(player_id), sql_integer((int64_t)capacity)),
                   ids);
}

static int64_t find_lost_bird_from(struct store *store, int64_t finder, int64_t from_id)
{
    return sql_only_integer(
        store, sql_loft_query(store, SQL_MAY_TRAIL,
                              "SELECT id FROM (SELECT id, player_id, lost_on_day, found FROM birds"
                              "   INDEXED BY lost_birds WHERE status = 'lost' AND id >= ?"
                              " AND departed_on_day = 0"
                              "   ORDER BY id LIMIT ?)"
                              " CROSS JOIN lofts USING (player_id)"
                              " WHERE player_id <> ? AND NOT found AND day - lost_on_day >= ?"
                              " AND NOT " SQL_IS_BANNED("player_id") " LIMIT 1",
                              sql_integer(from_id), sql_integer(LOST_BIRDS_TRIED),
                              sql_integer(finder), sql_integer(RINGED_AFTER_DAYS)));
}

int64_t lineage_find_lost_bird(struct store *store, int64_t finder, int64_t from_id)
{
    int64_t id = find_lost_bird_from(store, finder, from_id);
    return id ? id : find_lost_bird_from(store, finder, 0);
}
