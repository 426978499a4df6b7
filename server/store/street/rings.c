#include "store/street/rings.h"

#include "base/scratch.h"
#include "game/birds/names.h"
#include "game/core/records.h"
#include "store/former_birds.h"
#include "store/rows.h"

#define BIRD_COLUMNS                                                                               \
    "id, name, ring, breed, sex, is_cross, blood, genes_from_sire, genes_from_dam, show_quality,"  \
    " type, speed, stamina, navigation, power, intelligence, speed_potential, stamina_potential,"  \
    " navigation_potential, power_potential, intelligence_potential"

#define EACH_STAT(figures)                                                                         \
    sql_integer((figures)[STAT_SPEED]), sql_integer((figures)[STAT_STAMINA]),                      \
        sql_integer((figures)[STAT_NAVIGATION]), sql_integer((figures)[STAT_POWER]),               \
        sql_integer((figures)[STAT_INTELLIGENCE])

// However many rings a keeper has, these few are found at once.
#define AT_LOFT "drawn_birds INDEXED BY drawn_birds_at_lofts"
#define IS_AT_LOFT "stage IN ('waiting', 'at_trap', 'caught')"

void rings_add_waiting(struct store *store, int64_t player_id, const struct drawn_bird *drawn)
{
    const struct bird *bird = &drawn->bird;
    sql_write(store,
              "DELETE FROM " AT_LOFT " WHERE player_id = ? AND " IS_AT_LOFT
              " AND stage = 'waiting'",
              sql_integer(player_id));
    sql_write(store,
              "INSERT INTO drawn_birds (player_id, stage, mix, roof, real_bird, keeper_id,"
              " townsperson, " BIRD_COLUMNS ") VALUES (?, 'waiting', ?, ?, ?, ?, ?,"
              " ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
              sql_integer(player_id), sql_integer(drawn->mix), sql_integer(drawn->roof),
              sql_id(drawn->real_id), sql_id(drawn->keeper_id),
              sql_text(drawn->townsperson ? drawn->townsperson->id : NULL), sql_integer(bird->id),
              sql_text(bird->name), sql_text(bird->ring), sql_text(bird_breed(bird)->id),
              sql_text(vocabulary_word(&sex_words, bird->sex)), sql_integer(bird->is_cross),
              sql_blob(bird->blood, sizeof bird->blood), sql_text(bird->genes.from_sire),
              sql_text(bird->genes.from_dam), sql_integer(bird->show_quality),
              sql_integer(bird->type), EACH_STAT(bird->stats), EACH_STAT(bird->potentials));
}

void rings_save_stage(struct store *store, int64_t player_id, const struct drawn_bird *drawn)
{
    struct sql_value id = sql_integer(drawn->bird.id);
    if (drawn->stage == DRAWN_GOT_AWAY) {
        sql_write(store, "DELETE FROM drawn_birds WHERE id = ?", id);
        return;
    }
    if (drawn->stage == DRAWN_CAUGHT)
        sql_write(store,
                  "UPDATE " AT_LOFT " SET stage = 'let_go'"
                  " WHERE player_id = ? AND " IS_AT_LOFT " AND stage = 'caught'",
                  sql_integer(player_id));
    sql_write(store, "UPDATE drawn_birds SET stage = ?, real_bird = ? WHERE id = ?",
              sql_text(vocabulary_word(&drawn_stage_words, drawn->stage)), sql_id(drawn->real_id),
              id);
    if (drawn->stage == DRAWN_BRED_FROM && drawn->townsperson)
        former_birds_add_computers(store, drawn->bird.id);
}

static void read_bird(struct store *store, int64_t id, struct bird *bird)
{
    static struct bird_columns columns = {.table = "drawn_birds", .names = BIRD_COLUMNS};
    const struct record *record = rows_record_of(&columns);
    sqlite3_stmt *row = rows_select(store, record, "id = ?", id);
    while (sql_next_row(store, row))
        rows_read(store, record, row, bird);

    const char *name = bird->name;
    bird->name = scratch_copy_text(name);
    names_release(name);
    struct refusal refusal;
    if (!bird_validate(bird, &refusal))
        sql_reject(store, "drawn_%s", refusal.message);
}

bool rings_find(struct store *store, int64_t player_id, int64_t id, struct drawn_bird *drawn)
{
    *drawn = (struct drawn_bird){0};
    bool found = false, is_banned = false;
    sqlite3_stmt *row = sql_query(
        store,
        "SELECT stage, mix, roof, real_bird, townsperson, players.id, players.name,"
        " banned_for NOT NULL FROM drawn_birds LEFT JOIN players ON players.id = keeper_id"
        " WHERE drawn_birds.id = ? AND player_id = ?",
        sql_integer(id), sql_integer(player_id));
    for (; sql_next_row(store, row); found = true) {
        drawn->stage = (enum drawn_stage)sql_column_word(store, row, 0, &drawn_stage_words);
        drawn->mix = sqlite3_column_int64(row, 1);
        drawn->roof = sqlite3_column_int(row, 2);
        drawn->real_id = sqlite3_column_int64(row, 3);
        if (sqlite3_column_type(row, 4) != SQLITE_NULL)
            drawn->townsperson = &townsfolk[sql_column_word(store, row, 4, &townsfolk_words)];
        is_banned = sqlite3_column_int(row, 7);
        drawn->keeper_id = is_banned ? 0 : sqlite3_column_int64(row, 5);
        drawn->keeper_name = is_banned ? NULL : scratch_copy_text(sql_column_text(row, 6));
    }
    if (!found)
        return false;

    read_bird(store, id, &drawn->bird);
    if (is_banned)
        drawn->bird.name = HIDDEN_BIRD_NAME;
    if (!drawn->real_id && !store->error[0])
        drawn->real_id = former_birds_find_computers(store, id);
    return !store->error[0];
}

size_t rings_at_loft(struct store *store, int64_t player_id, int64_t ids[DRAWN_AT_LOFT_MAX])
{
    return sql_ids(store,
                   sql_query(store,
                             "SELECT id FROM " AT_LOFT " WHERE player_id = ? AND " IS_AT_LOFT
                             " ORDER BY +id DESC LIMIT ?",
                             sql_integer(player_id), sql_integer(DRAWN_AT_LOFT_MAX)),
                   ids);
}

size_t rings_on_wall(struct store *store, int64_t player_id, int64_t before, int64_t *ids,
                     size_t capacity)
{
    return sql_ids(store,
                   sql_query(store,
                             "SELECT id FROM drawn_birds WHERE player_id = ? AND id < ?"
                             " AND stage NOT IN ('waiting', 'at_trap') ORDER BY id DESC LIMIT ?",
                             sql_integer(player_id), sql_integer(before),
                             sql_integer((int64_t)capacity)),
                   ids);
}
