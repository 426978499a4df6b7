#include "store/moderation/animal_names.h"

#include "game/core/player.h"
#include "store/lineage.h"
#include "store/sql.h"

#define IS_KNOWN "status <> 'egg' AND (status <> 'stray' OR lost_on_day > 0)"

static void read_birds(struct store *store, sqlite3_stmt *rows, named_bird_reader *reader,
                       void *context)
{
    while (sql_next_row(store, rows)) {
        struct named_bird bird = {sqlite3_column_int64(rows, 0), sqlite3_column_int64(rows, 1),
                                  sql_column_text(rows, 2)};
        reader(context, &bird);
    }
}

void animal_names_read_bird(struct store *store, int64_t id, named_bird_reader *reader,
                            void *context)
{
    sqlite3_stmt *rows = sql_loft_query(
        store, lineage_find_keeper(store, id),
        "SELECT id, player_id, name FROM birds WHERE id = ?1 AND " IS_KNOWN
        " UNION ALL SELECT id, player_id, name FROM former_birds WHERE id = ?1"
        " UNION ALL SELECT bird, player_id, name FROM derby_runners WHERE bird = ?1 LIMIT 1",
        sql_integer(id));
    read_birds(store, rows, reader, context);
}

void animal_names_read_birds_of(struct store *store, int64_t keeper_id, named_bird_reader *reader,
                                void *context)
{
    sqlite3_stmt *rows =
        sql_loft_query(store, keeper_id,
                       "SELECT id, player_id, name FROM birds WHERE player_id = ? AND " IS_KNOWN
                       " ORDER BY departed_on_day",
                       sql_integer(keeper_id));
    read_birds(store, rows, reader, context);
}

// A loft is written back when a ringed stray arrives, so none is missed.
size_t animal_names_find_finders(struct store *store, int64_t bird_id, int64_t *ids,
                                 size_t capacity)
{
    return sql_ids(
        store,
        sql_loft_query(
            store, SQL_MAY_TRAIL,
            "SELECT player_id FROM strays WHERE ringed_bird = ? AND ringed_bird > 0 LIMIT ?",
            sql_integer(bird_id), sql_integer((int64_t)capacity)),
        ids);
}

// Records and news do not say which bird they are of. They are known by its keeper and its name,
// either as it is or as it was in a heat or a Derby.
#define KNOWN_AS                                                                                   \
    "(SELECT ?3 AS keeper_id, ?4 AS old_name"                                                      \
    " UNION SELECT player_id, name FROM runners WHERE bird = ?1"                                   \
    " UNION SELECT player_id, name FROM derby_runners WHERE bird = ?1)"

void animal_names_replace(struct store *store, const struct named_bird *bird, const char *name)
{
    static const char *const statements[] = {
        "UPDATE records SET name = ?2 WHERE (player_id, name) IN " KNOWN_AS,
        "UPDATE chat SET text = substr(text, 1, length(text) - length(old_name) - 1) || ?2 || '.'"
        " FROM " KNOWN_AS " WHERE player_id = keeper_id AND kind = 'news'"
        " AND substr(text, -length(old_name) - 7) = ' with ' || old_name || '.'",
        "UPDATE runners SET name = ?2 WHERE bird = ?1",
        "UPDATE derby_runners SET name = ?2 WHERE bird = ?1",
        "UPDATE birds SET name = ?2 WHERE id = ?1 AND departed_on_day > 0",
        "UPDATE former_birds SET name = ?2 WHERE id = ?1",
        "UPDATE drawn_birds SET name = ?2 WHERE real_bird = ?1",
    };
    for (size_t i = 0; i < ARRAY_LENGTH(statements); i++)
        sql_loft_write(store, bird->keeper_id, statements[i], sql_integer(bird->id), sql_text(name),
                       sql_integer(bird->keeper_id), sql_text(bird->name));
    animal_names_replace_in_journals(store, bird->id, name);
}

void animal_names_replace_in_journals(struct store *store, int64_t bird_id, const char *name)
{
    sql_write(store, "REPLACE INTO renamed_birds (bird, new_name, last_event) VALUES (?, ?, ?)",
              sql_integer(bird_id), sql_text(name), sql_integer(store->last_entry_id));
}

void animal_names_replace_pet(struct store *store, int64_t keeper_id, const char *old_name,
                              const char *name)
{
    sql_loft_write(
        store, keeper_id,
        "UPDATE events SET name = ? WHERE player_id = ? AND bird_id IS NULL AND name = ?",
        sql_text(name), sql_integer(keeper_id), sql_text(old_name));
}

#define HIDE_STALE_NAMES_IN(table) HIDE_STALE_NAMES_BY("player_id", table)
#define HIDE_STALE_NAMES_BY(keeper, table)                                                         \
    "UPDATE " table " SET name = '" HIDDEN_BIRD_NAME "' WHERE " keeper " = ?1"                     \
    " AND name NOT IN (SELECT name FROM birds WHERE player_id = ?1)"

void animal_names_hide_stale_records(struct store *store, int64_t keeper_id)
{
    sql_loft_write(store, keeper_id, HIDE_STALE_NAMES_IN("records"), sql_integer(keeper_id));
    sql_loft_write(store, keeper_id, HIDE_STALE_NAMES_IN("derby_runners"), sql_integer(keeper_id));
    sql_loft_write(store, keeper_id,
                   "UPDATE mix_birds SET name = '" HIDDEN_BIRD_NAME "' WHERE (mix, side) IN"
                   " (SELECT mix, side FROM mix_sides WHERE player_id = ?1)"
                   " AND name NOT IN (SELECT name FROM birds WHERE player_id = ?1)",
                   sql_integer(keeper_id));
    sql_loft_write(store, keeper_id, HIDE_STALE_NAMES_BY("keeper_id", "drawn_birds"),
                   sql_integer(keeper_id));
}
