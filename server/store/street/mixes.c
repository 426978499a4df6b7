#include "store/street/mixes.h"

#include "base/scratch.h"
#include "game/breeding/blood.h"
#include "game/economy/decorations.h"
#include "game/street/computer_lofts.h"
#include "store/street/columns.h"

#include <string.h>

// Two rows for each mix, one after the other.
#define SIDES_FROM(tables)                                                                         \
    "SELECT " KEEPER_COLUMNS ", mixes.id, street, street_name, round, winner, drawn, side, paint," \
    " calls, climb, cut, \"drop\", luck_1, luck_2, luck_3 FROM " tables                            \
    " CROSS JOIN mix_sides ON mix = mixes.id LEFT JOIN players ON players.id = player_id"

enum {
    COLUMN_MIX = KEEPER_COLUMN_COUNT,
    COLUMN_STREET,
    COLUMN_STREET_NAME,
    COLUMN_ROUND,
    COLUMN_WINNER,
    COLUMN_DRAWN,
    COLUMN_SIDE,
    COLUMN_PAINT,
    COLUMN_CALLS,
    COLUMN_STRENGTHS,
    COLUMN_LUCK = COLUMN_STRENGTHS + CALL_COUNT,
};

static void add_bird(struct store *store, const struct mix *mix, int side, size_t slot)
{
    const struct bird *bird = &mix->sides[side].kit[slot];
    sql_write(store,
              "INSERT INTO mix_birds (mix, side, slot, bird, name, breed, is_cross, sex,"
              " genes_from_sire, genes_from_dam, blood) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
              sql_integer(mix->id), sql_integer(side), sql_integer((int64_t)slot),
              sql_integer(bird->id), sql_text(bird->name), sql_text(bird_breed(bird)->id),
              sql_integer(bird->is_cross), sql_text(vocabulary_word(&sex_words, bird->sex)),
              sql_text(bird->genes.from_sire), sql_text(bird->genes.from_dam),
              blood_is_mixed(bird) ? sql_blob(bird->blood, sizeof bird->blood) : SQL_NULL);
}

static void add_side(struct store *store, const struct mix *mix, int number)
{
    const struct mix_side *side = &mix->sides[number];
    const struct street_keeper *keeper = &side->keeper;
    const int *strengths = side->strengths.of;
    sql_write(store,
              "INSERT INTO mix_sides (mix, side, roof, player_id, paint, calls, climb, cut,"
              " \"drop\", luck_1, luck_2, luck_3) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
              sql_integer(mix->id), sql_integer(number), sql_integer(keeper->roof),
              sql_id(keeper->id), sql_text(keeper->paint), columns_calls(side->calls),
              sql_integer(strengths[CALL_CLIMB]), sql_integer(strengths[CALL_CUT]),
              sql_integer(strengths[CALL_DROP]), sql_integer(side->luck[0]),
              sql_integer(side->luck[1]), sql_integer(side->luck[2]));
    for (size_t slot = 0; keeper->id && slot < side->kit_count; slot++)
        add_bird(store, mix, number, slot);
}

void mixes_add(struct store *store, struct mix *mix)
{
    sql_write(store,
              "INSERT INTO mixes (street, street_name, round, last_event, winner, drawn)"
              " VALUES (?, ?, ?, ?, ?, nullif(?, -1))",
              sql_integer(mix->street_id), sql_text(mix->street_name), sql_integer(mix->round),
              sql_integer(store->last_entry_id), sql_integer(mix->winner), sql_integer(mix->drawn));
    mix->id = sqlite3_last_insert_rowid(store->db);
    for (int side = 0; side < MIX_SIDES; side++)
        add_side(store, mix, side);
}

static struct strengths read_strengths(sqlite3_stmt *row, int column)
{
    struct strengths strengths;
    for (int call = 0; call < CALL_COUNT; call++)
        strengths.of[call] = (uint8_t)sqlite3_column_int(row, column + call);
    return strengths;
}

static void read_side(struct store *store, sqlite3_stmt *row, const struct dice_key *realm_key,
                      struct mix_side *side)
{
    side->keeper =
        columns_read_keeper(store, row, realm_key, sqlite3_column_int64(row, COLUMN_STREET));
    if (sqlite3_column_type(row, COLUMN_PAINT) != SQLITE_NULL)
        side->keeper.paint = decorations_paint(
            word_set_of(sql_column_word_or_first(row, COLUMN_PAINT, &decoration_words)));
    side->calls = columns_read_calls(store, row, COLUMN_CALLS);
    side->strengths = read_strengths(row, COLUMN_STRENGTHS);
    for (int pass = 0; pass < MIX_PASSES; pass++)
        side->luck[pass] = (int16_t)sqlite3_column_int(row, COLUMN_LUCK + pass);
    side->kit_count = 0;
}

// False at the end.
static bool read_next(struct store *store, sqlite3_stmt *rows, const struct dice_key *realm_key,
                      struct mix *mix)
{
    for (int side = 0; side < MIX_SIDES; side++) {
        if (!sql_next_row(store, rows))
            return false;
        if (sqlite3_column_int(rows, COLUMN_SIDE) != side)
            sql_reject(store, "a mix lacks a side");
        read_side(store, rows, realm_key, &mix->sides[side]);
    }
    mix->id = sqlite3_column_int64(rows, COLUMN_MIX);
    mix->street_id = sqlite3_column_int64(rows, COLUMN_STREET);
    sql_column_copy(rows, COLUMN_STREET_NAME, mix->street_name, sizeof mix->street_name);
    mix->round = sqlite3_column_int(rows, COLUMN_ROUND);
    mix->winner = sqlite3_column_int(rows, COLUMN_WINNER) != 0;
    mix->drawn = sqlite3_column_type(rows, COLUMN_DRAWN) == SQLITE_NULL
                     ? NONE_DRAWN
                     : sqlite3_column_int(rows, COLUMN_DRAWN);
    return true;
}

static void read_bird(sqlite3_stmt *row, bool is_hidden, struct bird *bird)
{
    *bird = (struct bird){
        .id = sqlite3_column_int64(row, 0),
        .name = is_hidden ? HIDDEN_BIRD_NAME : scratch_copy_text(sql_column_text(row, 1)),
        .breed = sql_column_word_or_first(row, 2, &breed_words),
        .is_cross = sqlite3_column_int(row, 3),
        .sex = (enum sex)sql_column_word_or_first(row, 4, &sex_words),
    };
    sql_column_copy(row, 5, bird->genes.from_sire, sizeof bird->genes.from_sire);
    sql_column_copy(row, 6, bird->genes.from_dam, sizeof bird->genes.from_dam);
    if (sqlite3_column_bytes(row, 7) == sizeof bird->blood)
        memcpy(bird->blood, sqlite3_column_blob(row, 7), sizeof bird->blood);
}

static void load_kit(struct store *store, const struct dice_key *realm_key, struct mix *mix,
                     int number)
{
    struct mix_side *side = &mix->sides[number];
    if (!side->keeper.id) {
        struct computer_loft loft = {realm_key, mix->street_id, side->keeper.roof,
                                     round_season(mix->round)};
        side->kit_count = computer_loft_kit(loft, side->kit);
        return;
    }
    sqlite3_stmt *rows = sql_query(
        store,
        "SELECT bird, iif(renamed_birds.last_event > mixes.last_event, new_name, name), breed,"
        " is_cross, sex, genes_from_sire, genes_from_dam, blood"
        " FROM mix_birds JOIN mixes ON id = mix LEFT JOIN renamed_birds USING (bird)"
        " WHERE mix = ? AND side = ? ORDER BY slot LIMIT ?",
        sql_integer(mix->id), sql_integer(number), sql_integer(KIT_BIRDS_MAX));
    while (sql_next_row(store, rows))
        read_bird(rows, side->keeper.is_banned, &side->kit[side->kit_count++]);
}

bool mixes_load(struct store *store, const struct dice_key *realm_key, int64_t id, struct mix *mix)
{
    sqlite3_stmt *rows =
        sql_query(store, SIDES_FROM("mixes") " WHERE mixes.id = ? ORDER BY side", sql_integer(id));
    bool is_found = read_next(store, rows, realm_key, mix);
    sqlite3_reset(rows);
    if (!is_found)
        return false;
    for (int side = 0; side < MIX_SIDES; side++)
        load_kit(store, realm_key, mix, side);
    if (mix->drawn < NONE_DRAWN || mix->drawn >= (int)mix->sides[!mix->winner].kit_count)
        sql_reject(store, "the bird that was drawn in a mix is not in its kit");
    return !store->error[0];
}

static void read_each(struct store *store, sqlite3_stmt *rows, const struct dice_key *realm_key,
                      mix_reader *reader, void *context)
{
    for (struct mix mix; read_next(store, rows, realm_key, &mix);)
        reader(context, &mix);
}

void mixes_read_of_keeper(struct store *store, const struct dice_key *realm_key, int64_t player_id,
                          mix_reader *reader, void *context)
{
    sqlite3_stmt *rows = sql_query(
        store,
        SIDES_FROM("mixes") " WHERE mixes.id IN (SELECT mix FROM mix_sides WHERE player_id = ?)"
                            " ORDER BY mixes.id DESC, side",
        sql_integer(player_id));
    read_each(store, rows, realm_key, reader, context);
}

void mixes_read_of_round(struct store *store, const struct dice_key *realm_key, int64_t street_id,
                         int32_t round, mix_reader *reader, void *context)
{
    sqlite3_stmt *rows = sql_query(
        store, SIDES_FROM("mixes") " WHERE street = ? AND round = ? ORDER BY mixes.id, side",
        sql_integer(street_id), sql_integer(round));
    read_each(store, rows, realm_key, reader, context);
}

void mixes_read_forms(struct store *store, const struct street *street,
                      struct roof_form forms[STREET_ROOFS])
{
    memset(forms, 0, STREET_ROOFS * sizeof *forms);
    sqlite3_stmt *rows =
        sql_query(store,
                  "SELECT roof, player_id, calls, climb, cut, \"drop\""
                  " FROM mixes CROSS JOIN mix_sides ON mix = id WHERE street = ? AND round > ?"
                  " ORDER BY round DESC",
                  sql_integer(street->id), sql_integer((street->season - 1LL) * ROUNDS_A_WEEK));
    while (sql_next_row(store, rows)) {
        unsigned roof = (unsigned)sqlite3_column_int(rows, 0) % STREET_ROOFS;
        struct roof_form *form = &forms[roof];
        if (sqlite3_column_int64(rows, 1) != street->roofs[roof].keeper.id ||
            form->count == ROUNDS_A_WEEK)
            continue;
        if (form->count == 0)
            form->strengths = read_strengths(rows, 3);
        form->calls[form->count++] = columns_read_calls(store, rows, 2);
    }
}

// Ids rise with the rounds.
int32_t mixes_oldest_round(struct store *store)
{
    return (int32_t)sql_only_integer(
        store,
        sql_constant(store, "SELECT max(1, min(round, 100000000)) FROM mixes ORDER BY id LIMIT 1"));
}

void mixes_trim(struct store *store, int32_t round, int most)
{
    sql_write(store, "DELETE FROM mixes WHERE id < (SELECT min(id) FROM mixes) + ? AND round <= ?",
              sql_integer(most), sql_integer(round));
}

void mixes_erase_bird_names(struct store *store, int64_t player_id)
{
    sql_write(store,
              "UPDATE mix_birds SET name = '" HIDDEN_BIRD_NAME "'"
              " WHERE (mix, side) IN (SELECT mix, side FROM mix_sides WHERE player_id = ?)",
              sql_integer(player_id));
}
