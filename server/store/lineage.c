#include "store/lineage.h"

#include "base/memory.h"
#include "game/loft/breeding/kinship.h"
#include "game/loft/records.h"
#include "store/rows.h"

#include <stdlib.h>

void lineage_add(struct store *store, const struct bird *bird)
{
    if (bird && bird->sire)
        sql_write(store,
                  "INSERT OR IGNORE INTO lineage (bird, sire, dam, inbreeding) VALUES (?, ?, ?, ?)",
                  sql_integer(bird->id), sql_integer(bird->sire), sql_integer(bird->dam),
                  sql_real(bird->inbreeding));
}

void lineage_add_stud_keeper(struct store *store, int64_t chick, int64_t keeper_id)
{
    sql_write(store, "REPLACE INTO stud_chicks (bird, keeper_id) VALUES (?, ?)", sql_integer(chick),
              sql_integer(keeper_id));
}

int64_t lineage_stud_keeper(struct store *store, int64_t chick)
{
    return sql_only_integer(
        store,
        sql_query(store, "SELECT keeper_id FROM stud_chicks WHERE bird = ?", sql_integer(chick)));
}

double lineage_inbreeding(struct store *store, int64_t cock, int64_t hen)
{
    // The recursion takes the highest id that it has not yet followed.
    sqlite3_stmt *rows =
        sql_query(store,
                  "WITH RECURSIVE family (id) AS (SELECT ?1 UNION SELECT ?2"
                  "  UNION SELECT sire FROM family JOIN lineage ON bird = id"
                  "  UNION SELECT dam FROM family JOIN lineage ON bird = id"
                  "  ORDER BY 1 DESC LIMIT ?3)"
                  " SELECT id, sire, dam, inbreeding FROM family LEFT JOIN lineage ON bird = id"
                  " ORDER BY id DESC",
                  sql_integer(cock), sql_integer(hen), sql_integer(FOREBEARS_MAX));

    struct forebear *family = memory_resize(NULL, FOREBEARS_MAX * sizeof *family);
    size_t count = 0;
    while (sql_next_row(store, rows))
        family[count++] = (struct forebear){
            .id = sqlite3_column_int64(rows, 0),
            .sire = sqlite3_column_int64(rows, 1),
            .dam = sqlite3_column_int64(rows, 2),
            .inbreeding = sqlite3_column_double(rows, 3),
        };
    double inbreeding = kinship_of(cock, hen, family, count);
    free(family);
    return inbreeding;
}

size_t lineage_chicks(struct store *store, int64_t parent, int64_t *chicks, size_t capacity)
{
    return sql_ids(store,
                   sql_query(store,
                             "SELECT bird FROM lineage WHERE sire = ?1"
                             " UNION ALL SELECT bird FROM lineage WHERE dam = ?1"
                             " ORDER BY 1 DESC LIMIT ?2",
                             sql_integer(parent), sql_integer((int64_t)capacity)),
                   chicks);
}

int64_t lineage_find_keeper(struct store *store, int64_t id)
{
    return sql_only_integer(
        store, sql_query(store, "SELECT player_id FROM birds WHERE id = ?", sql_integer(id)));
}

int64_t lineage_find_bird(struct store *store, int64_t id, struct bird *bird)
{
    int64_t keeper = 0;
    *bird = (struct bird){0};
    sqlite3_stmt *row = rows_select(store, &bird_record, "id = ?", id);
    while (sql_next_row(store, row))
        keeper = rows_read(store, &bird_record, row, bird);
    return keeper;
}

size_t lineage_retired(struct store *store, int64_t player_id, int64_t *ids, size_t capacity)
{
    return sql_ids(store,
                   sql_query(store,
                             "SELECT id FROM birds INDEXED BY retired_birds"
                             " WHERE player_id = ? AND status = 'retired'"
                             " ORDER BY departed_on_day DESC LIMIT ?",
                             sql_integer(player_id), sql_integer((int64_t)capacity)),
                   ids);
}
