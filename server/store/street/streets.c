#include "store/street/streets.h"

#include "store/street/columns.h"

// Of the player ?1.
#define BLOCKED_STREETS                                                                            \
    "(SELECT street FROM ties JOIN roofs ON roofs.player_id = other_id"                            \
    " WHERE ties.player_id = ?1 AND relation = 'block' UNION ALL"                                  \
    " SELECT street FROM ties JOIN roofs USING (player_id)"                                        \
    " WHERE other_id = ?1 AND relation = 'block')"

int64_t streets_find_of(struct store *store, int64_t player_id)
{
    return sql_only_integer(store, sql_query(store, "SELECT street FROM roofs WHERE player_id = ?",
                                             sql_integer(player_id)));
}

int64_t streets_find_room(struct store *store, int64_t player_id)
{
    return sql_only_integer(store, sql_query(store,
                                             "SELECT street FROM roofs WHERE player_id IS NULL"
                                             " AND street NOT IN " BLOCKED_STREETS
                                             " ORDER BY street LIMIT 1",
                                             sql_integer(player_id)));
}

bool streets_have_block(struct store *store, int64_t id, int64_t player_id)
{
    return sql_only_integer(store, sql_query(store, "SELECT ?2 IN " BLOCKED_STREETS,
                                             sql_integer(player_id), sql_integer(id)));
}

struct street_turn streets_next(struct store *store)
{
    struct street_turn next = {0};
    sqlite3_stmt *row = sql_constant(store, "SELECT id, round FROM streets"
                                            " WHERE round BETWEEN 0 AND 100000000"
                                            " ORDER BY round, id LIMIT 1");
    while (sql_next_row(store, row))
        next = (struct street_turn){sqlite3_column_int64(row, 0), sqlite3_column_int(row, 1)};
    return next;
}

void streets_skip_to(struct store *store, int64_t id, int32_t round)
{
    sql_write(store, "UPDATE streets SET round = ? WHERE id = ?", sql_integer(round),
              sql_integer(id));
}

static void read_roof(struct store *store, sqlite3_stmt *row, const struct dice_key *realm_key,
                      struct street *street)
{
    struct street_keeper keeper = columns_read_keeper(store, row, realm_key, street->id);
    struct roof *roof = &street->roofs[keeper.roof];
    int column = KEEPER_COLUMN_COUNT;
    roof->keeper = keeper;
    roof->points = (uint16_t)sqlite3_column_int(row, column++);
    roof->flown = (uint16_t)sqlite3_column_int(row, column++);
    roof->won = (uint16_t)sqlite3_column_int(row, column++);
    roof->has_pennant = sqlite3_column_int(row, column++);
    roof->has_calls = sqlite3_column_type(row, column) != SQLITE_NULL;
    if (roof->has_calls)
        roof->calls = columns_read_calls(store, row, column);
}

bool streets_load(struct store *store, const struct dice_key *realm_key, int64_t id, int32_t season,
                  struct street *street)
{
    *street = (struct street){0};
    sqlite3_stmt *rows =
        sql_query(store, "SELECT name, season, round FROM streets WHERE id = ?", sql_integer(id));
    while (sql_next_row(store, rows)) {
        street->id = id;
        sql_column_copy(rows, 0, street->name, sizeof street->name);
        street->season = sqlite3_column_int(rows, 1);
        street->round = sqlite3_column_int(rows, 2);
    }
    if (!street->id)
        return false;

    int count = 0;
    rows = sql_query(store,
                     "SELECT " KEEPER_COLUMNS ", points, flown, won, has_pennant, calls FROM roofs"
                     " LEFT JOIN players ON players.id = player_id WHERE street = ?",
                     sql_integer(id));
    for (; sql_next_row(store, rows); count++)
        read_roof(store, rows, realm_key, street);
    if (count != STREET_ROOFS || street->round < 0 || street->round == INT32_MAX)
        sql_reject(store, "a street has %d roofs, and is at round %d", count, street->round);
    street_begin_week(street, season);
    return !store->error[0];
}

void streets_add(struct store *store, struct street *street)
{
    sql_write(store, "INSERT INTO streets (name, season, round) VALUES ('', ?, ?)",
              sql_integer(street->season), sql_integer(street->round));
    street->id = sqlite3_last_insert_rowid(store->db);
    for (int roof = 0; roof < STREET_ROOFS; roof++) {
        street_hand_over(street, roof, 0);
        sql_write(store, "INSERT INTO roofs (street, roof) VALUES (?, ?)", sql_integer(street->id),
                  sql_integer(roof));
    }
}

void streets_save(struct store *store, const struct street *street)
{
    sql_write(store, "UPDATE streets SET name = ?, season = ?, round = ? WHERE id = ?",
              sql_text(street->name), sql_integer(street->season), sql_integer(street->round),
              sql_integer(street->id));
    for (const struct roof *roof = street->roofs; roof < street->roofs + STREET_ROOFS; roof++)
        sql_write(store,
                  "UPDATE roofs SET player_id = ?, points = ?, flown = ?, won = ?, has_pennant = ?,"
                  " calls = ? WHERE street = ? AND roof = ?",
                  sql_id(roof->keeper.id), sql_integer(roof->points), sql_integer(roof->flown),
                  sql_integer(roof->won), sql_integer(roof->has_pennant),
                  roof->has_calls ? columns_calls(roof->calls) : SQL_NULL, sql_integer(street->id),
                  sql_integer(roof->keeper.roof));
}

void streets_remove_keeper(struct store *store, int64_t id, int64_t player_id)
{
    sql_write(store,
              "UPDATE roofs SET player_id = NULL, points = 0, flown = 0, won = 0, has_pennant = 0,"
              " calls = NULL WHERE player_id = ?",
              sql_integer(player_id));
    sql_write(store,
              "DELETE FROM streets WHERE id = ?1"
              " AND NOT EXISTS (SELECT 1 FROM roofs WHERE street = ?1 AND +player_id NOT NULL)",
              sql_integer(id));
}

size_t streets_read_keepers(struct store *store, int64_t id, int64_t player_ids[STREET_ROOFS])
{
    return sql_ids(
        store,
        sql_query(store,
                  "SELECT player_id FROM roofs WHERE street = ? AND +player_id NOT NULL LIMIT ?",
                  sql_integer(id), sql_integer(STREET_ROOFS)),
        player_ids);
}

// The wall clock has to agree, since a visit is noted only when that has moved on.
size_t streets_read_absent(struct store *store, int64_t id, int64_t unix_time,
                           int64_t absent_seconds, int64_t player_ids[STREET_ROOFS])
{
    return sql_ids(store,
                   sql_query(store,
                             "SELECT player_id FROM roofs JOIN players ON players.id = player_id"
                             " WHERE street = ?1 AND seen_at < ?2 - ?3"
                             " AND seen_served_s < (SELECT served_s FROM realm) - ?3 LIMIT ?4",
                             sql_integer(id), sql_integer(unix_time), sql_integer(absent_seconds),
                             sql_integer(STREET_ROOFS)),
                   player_ids);
}

void streets_seal_calls(struct store *store, int64_t player_id, struct calls calls)
{
    sql_write(store, "UPDATE roofs SET calls = ? WHERE player_id = ?", columns_calls(calls),
              sql_integer(player_id));
}

void streets_note_leaver(struct store *store, int64_t player_id, int32_t season)
{
    sql_write(store, "REPLACE INTO street_leavers (player_id, season) VALUES (?, ?)",
              sql_integer(player_id), sql_integer(season));
}

int32_t streets_season_left(struct store *store, int64_t player_id)
{
    return (int32_t)sql_only_integer(
        store, sql_query(store, "SELECT season FROM street_leavers WHERE player_id = ?",
                         sql_integer(player_id)));
}
