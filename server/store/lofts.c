#include "store/lofts.h"

#include "base/memory.h"
#include "game/birds/names.h"
#include "game/core/records.h"
#include "game/economy/decorations.h"
#include "store/history.h"
#include "store/lineage.h"
#include "store/rows.h"

#include <string.h>

static const char of_player[] = "player_id = ?";

static void load_only_row(struct store *store, const struct record *record, int64_t player_id,
                          void *row)
{
    sqlite3_stmt *query = rows_select(store, record, of_player, player_id);
    while (sql_next_row(store, query))
        rows_read(store, record, query, row);
}

static void load_birds(struct store *store, int64_t player_id, struct loft *loft)
{
    struct bird birds[PERCHES_MAX + LONG_LOST_MAX + 1]; // and a stray
    sqlite3_stmt *query = rows_select(
        store, &bird_record, "player_id = ? AND departed_on_day = 0 ORDER BY id", player_id);
    while (sql_next_row(store, query)) {
        if (loft->bird_count < ARRAY_LENGTH(birds))
            rows_read_bird(store, query, &birds[loft->bird_count++]);
        else
            sql_reject(store, "birds.player_id gives it more birds than a loft can hold");
    }
    loft->birds = memory_new(loft->bird_count * sizeof *birds);
    memcpy(loft->birds, birds, loft->bird_count * sizeof *birds);
}

static void load_pets(struct store *store, int64_t player_id, struct loft *loft)
{
    sqlite3_stmt *query = rows_select(store, &pet_record, of_player, player_id);
    while (sql_next_row(store, query)) {
        struct pet pet = {0};
        rows_read(store, &pet_record, query, &pet);
        loft_make_room_for_pets(loft);
        names_release(loft->pets[pet.species].name); // if the species is a bad value
        loft->pets[pet.species] = pet;
    }
}

static void load_nests(struct store *store, int64_t player_id, struct loft *loft)
{
    sqlite3_stmt *query = rows_select(store, &nest_record, of_player, player_id);
    while (sql_next_row(store, query)) {
        struct nest nest = {0};
        rows_read(store, &nest_record, query, &nest);
        loft->nests[(uint32_t)(nest.number - 1) % NESTS_MAX] = nest;
    }
}

bool lofts_load(struct store *store, int64_t player_id, struct loft *loft)
{
    *loft = (struct loft){.keeper_id = player_id};
    write_back_loft(store, player_id);
    recovery_reject_if_unwritten(store, player_id);
    load_only_row(store, &loft_record, player_id, loft);
    for (const struct loft_part *part = loft_parts; part < loft_parts + LOFT_PART_COUNT; part++)
        load_only_row(store, part->record, player_id, (char *)loft + part->offset);
    load_birds(store, player_id, loft);
    load_nests(store, player_id, loft);
    load_pets(store, player_id, loft);

    struct refusal refusal;
    if (loft->day == 0)
        sql_reject(store, "lofts.player_id has no row for the player");
    if (!store->error[0] && !loft_validate(loft, &refusal))
        sql_reject(store, "%s", refusal.message);
    return !store->error[0];
}

void lofts_save_rows(struct store *store, int64_t player_id, const struct differences *differences)
{
    for (size_t i = 0; i < differences->count; i++)
        rows_save(store, player_id, &differences->items[i]);
}

void lofts_save(struct store *store, int64_t player_id, const struct change *change,
                const struct differences *differences, int64_t unix_time)
{
    lofts_save_rows(store, player_id, differences);
    for (size_t i = 0; i < differences->count; i++) {
        const struct difference *row = &differences->items[i];
        if (row->record == &bird_record && !row->before)
            lineage_add(store, player_id, row->after);
    }
    history_append(store, player_id, change, unix_time);
    if (differences->before)
        write_back_end_change(store, player_id);
    else
        write_back_loft(store, player_id); // so that every player in the tables has a loft
}

bool lofts_have_table(const char *table)
{
    const char *tables[] = {loft_record.table, bird_record.table, nest_record.table,
                            pet_record.table,  "events",          "ledger",
                            "clients",         "lineage"};
    bool found = false;
    for (size_t i = 0; i < ARRAY_LENGTH(tables); i++)
        found |= strcmp(table, tables[i]) == 0;
    for (size_t i = 0; i < LOFT_PART_COUNT; i++)
        found |= strcmp(table, loft_parts[i].record->table) == 0;
    return found;
}

int32_t lofts_day(struct store *store, int64_t player_id)
{
    return (int32_t)sql_only_integer(
        store, sql_loft_query(store, player_id, "SELECT day FROM lofts WHERE player_id = ?",
                              sql_integer(player_id)));
}

const char *lofts_strain(struct store *store, int64_t player_id)
{
    return sql_only_scratch_text(
        store, sql_loft_query(store, player_id, "SELECT strain FROM lofts WHERE player_id = ?",
                              sql_integer(player_id)));
}

const char *lofts_paint(struct store *store, int64_t player_id)
{
    const char *on_show = sql_only_scratch_text(
        store, sql_loft_query(store, SQL_MAY_TRAIL, "SELECT on_show FROM lofts WHERE player_id = ?",
                              sql_integer(player_id)));
    for (int each = 0; on_show && each < DECORATION_COUNT; each++) {
        if (decorations[each].is_paint && strstr(on_show, decorations[each].id))
            return decorations[each].id;
    }
    return NULL;
}
