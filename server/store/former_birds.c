#include "store/former_birds.h"

#include "game/core/player.h"
#include "game/core/records.h"
#include "store/rows.h"

#include <stdio.h>
#include <string.h>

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

// The bird's record, cut down to the table's columns.
static const struct record *former_bird_record(void)
{
    static struct field fields[RECORD_FIELDS_MAX];
    static struct record record = {"former_birds", fields, .many = true};
    if (record.field_count)
        return &record;
    for (size_t i = 0; i < bird_record.field_count; i++) {
        char listed[64];
        snprintf(listed, sizeof listed, " %s,", bird_record.fields[i].name);
        if (strstr(" status, name, " COPIED_COLUMNS ",", listed))
            fields[record.field_count++] = bird_record.fields[i];
    }
    return &record;
}

bool former_birds_find(struct store *store, int64_t id, struct bird *bird)
{
    *bird = (struct bird){0};
    sqlite3_stmt *row = rows_select(store, former_bird_record(), "id = ?", id);
    while (sql_next_row(store, row))
        rows_read(store, former_bird_record(), row, bird);
    return bird->id != 0;
}
