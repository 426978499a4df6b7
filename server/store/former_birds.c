#include "store/former_birds.h"

#include "game/core/player.h"
#include "game/core/records.h"
#include "store/rows.h"

// All those of the table but the status and the name.
#define COPIED_COLUMNS                                                                             \
    "id, player_id, ring, breed, sex, origin, genes_from_sire, genes_from_dam, blood,"             \
    " is_cross, sire, dam, breeder, inbreeding, hatched_on_day, departed_on_day, show_quality,"    \
    " chicks, longest_toss_km, races, race_wins, best_velocity, shows, rosettes, speed, stamina,"  \
    " navigation, power, intelligence, type"

void former_birds_keep(struct store *store, int64_t player_id, int64_t after_id)
{
    sql_loft_write(
        store, player_id,
        "WITH RECURSIVE kept (id) AS ("
        "  SELECT id FROM birds AS own WHERE player_id = ?1 AND +id > ?2"
        "  AND status <> 'egg' AND (status <> 'stray' OR lost_on_day > 0)"
        "  AND (EXISTS (SELECT 1 FROM birds WHERE id IN (own.sire, own.dam) AND player_id <> ?1)"
        "    OR EXISTS (SELECT 1 FROM drawn_birds WHERE real_bird = own.id)"
        "    OR EXISTS (SELECT 1 FROM lineage WHERE (sire = own.id OR dam = own.id)"
        "      AND (EXISTS (SELECT 1 FROM birds WHERE id = bird AND player_id <> ?1)"
        "        OR EXISTS (SELECT 1 FROM former_birds WHERE id = bird))))"
        "  UNION SELECT birds.id FROM kept CROSS JOIN lineage ON bird = kept.id"
        "  CROSS JOIN birds ON birds.id IN (lineage.sire, lineage.dam)"
        "  WHERE +player_id = ?1 AND +birds.id > ?2)"
        " REPLACE INTO former_birds (status, name, " COPIED_COLUMNS ")"
        " SELECT iif(departed_on_day, status, 'home'),"
        " iif(" SQL_IS_BANNED("?1") ", '" HIDDEN_BIRD_NAME "', name), " COPIED_COLUMNS
                                    " FROM kept CROSS JOIN birds USING (id)",
        sql_integer(player_id), sql_integer(after_id));
}

bool former_birds_find(struct store *store, int64_t id, struct bird *bird)
{
    static struct bird_columns columns = {.table = "former_birds",
                                          .names = "status, name, " COPIED_COLUMNS};
    const struct record *record = rows_record_of(&columns);
    *bird = (struct bird){0};
    sqlite3_stmt *row = rows_select(store, record, "id = ?", id);
    while (sql_next_row(store, row))
        rows_read(store, record, row, bird);
    return bird->id != 0;
}

// A computer's bird has no id to be known by, so it is known by all of these.
#define IDENTITY "townsperson, ring, breed, sex, genes_from_sire, genes_from_dam"
#define FROZEN_COLUMNS                                                                             \
    IDENTITY ", name, blood, is_cross, show_quality, type, speed, stamina, navigation, power,"     \
             " intelligence"

void former_birds_add_computers(struct store *store, int64_t drawn_id)
{
    sql_write(store,
              "INSERT INTO former_birds (id, " FROZEN_COLUMNS ", player_id, origin, status, sire,"
              " dam, inbreeding, hatched_on_day, departed_on_day, chicks, longest_toss_km, races,"
              " race_wins, best_velocity, shows, rosettes)"
              " SELECT real_bird, " FROZEN_COLUMNS ", 0, 'shop', 'home', 0, 0, 0, 0, 0, 0, 0, 0,"
              " 0, 0, 0, 0 FROM drawn_birds WHERE id = ? ON CONFLICT DO NOTHING",
              sql_integer(drawn_id));
}

int64_t former_birds_find_computers(struct store *store, int64_t drawn_id)
{
    return sql_only_integer(store, sql_query(store,
                                             "SELECT former_birds.id FROM drawn_birds"
                                             " CROSS JOIN former_birds USING (" IDENTITY ")"
                                             " WHERE drawn_birds.id = ? LIMIT 1",
                                             sql_integer(drawn_id)));
}

const struct townsperson *former_birds_townsperson(struct store *store, int64_t id)
{
    const char *word = sql_only_scratch_text(
        store,
        sql_query(store, "SELECT townsperson FROM former_birds WHERE id = ?", sql_integer(id)));
    int place = word ? vocabulary_find(&townsfolk_words, word) : VOCABULARY_UNKNOWN;
    return place == VOCABULARY_UNKNOWN ? NULL : &townsfolk[place];
}
