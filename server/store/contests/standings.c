#include "store/contests/standings.h"

#include "store/sql.h"

#define KEY_OF(leaderboard)                                                                        \
    sql_integer((leaderboard).season), sql_text(vocabulary_word(&board_words, (leaderboard).board))

static int64_t lofts_above(struct store *store, struct leaderboard leaderboard, int points)
{
    return sql_only_integer(store, sql_query(store,
                                             "SELECT sum(lofts) FROM standing_counts"
                                             " WHERE season = ? AND board = ? AND points > ?",
                                             KEY_OF(leaderboard), sql_integer(points)));
}

static struct standing unranked(struct store *store, struct leaderboard leaderboard,
                                int64_t player_id)
{
    struct standing standing = {.keeper_id = player_id};
    sqlite3_stmt *row = sql_query(
        store,
        "SELECT points, wins FROM standings WHERE season = ? AND board = ? AND player_id = ?",
        KEY_OF(leaderboard), sql_integer(player_id));
    while (sql_next_row(store, row)) {
        standing.points = sqlite3_column_int(row, 0);
        standing.wins = sqlite3_column_int(row, 1);
    }
    return standing;
}

static void count_loft(struct store *store, struct leaderboard leaderboard, int points, int by)
{
    sql_write(store,
              "INSERT INTO standing_counts (season, board, points, lofts) VALUES (?, ?, ?, ?)"
              " ON CONFLICT DO UPDATE SET lofts = lofts + excluded.lofts",
              KEY_OF(leaderboard), sql_integer(points), sql_integer(by));
    if (by < 0)
        sql_write(store,
                  "DELETE FROM standing_counts"
                  " WHERE season = ? AND board = ? AND points = ? AND lofts = 0",
                  KEY_OF(leaderboard), sql_integer(points));
}

void standings_add(struct store *store, struct leaderboard leaderboard, int64_t player_id,
                   int points, bool won)
{
    struct standing before = unranked(store, leaderboard, player_id);
    if (before.points)
        count_loft(store, leaderboard, before.points, -1);
    count_loft(store, leaderboard, before.points + points, 1);
    sql_write(store,
              "INSERT INTO standings (season, board, player_id, points, wins)"
              " VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
              " SET points = max(points, 0) + excluded.points, wins = wins + excluded.wins",
              KEY_OF(leaderboard), sql_integer(player_id), sql_integer(points), sql_integer(won));
    if (sql_only_integer(store,
                         sql_query(store, "SELECT " SQL_IS_BANNED("?"), sql_integer(player_id))))
        standings_hide(store, player_id);
}

#define COUNTS_OF_PLAYER                                                                           \
    "(season, board, points) IN (SELECT season, board, points FROM standings WHERE player_id = ?)"

void standings_hide(struct store *store, int64_t player_id)
{
    struct sql_value player = sql_integer(player_id);
    sql_write(store, "UPDATE standing_counts SET lofts = lofts - 1 WHERE " COUNTS_OF_PLAYER,
              player);
    sql_write(store, "DELETE FROM standing_counts WHERE lofts = 0 AND " COUNTS_OF_PLAYER, player);
    sql_write(store,
              "INSERT INTO hidden_standings SELECT * FROM standings WHERE player_id = ?"
              " ON CONFLICT DO UPDATE"
              " SET points = points + excluded.points, wins = wins + excluded.wins",
              player);
    sql_write(store, "DELETE FROM standings WHERE player_id = ?", player);
}

void standings_restore(struct store *store, int64_t player_id)
{
    struct sql_value player = sql_integer(player_id);
    standings_hide(store, player_id); // any that a ban made by hand has left
    sql_write(store,
              "INSERT INTO standings SELECT * FROM hidden_standings"
              " WHERE player_id = ? AND points > 0",
              player);
    sql_write(store,
              "INSERT INTO standing_counts SELECT season, board, points, 1 FROM standings"
              " WHERE player_id = ? ON CONFLICT DO UPDATE SET lofts = lofts + 1",
              player);
    sql_write(store, "DELETE FROM hidden_standings WHERE player_id = ?", player);
}

void standings_read_page(struct store *store, struct leaderboard leaderboard, int page,
                         standing_reader *reader, void *context)
{
    int64_t passed = (int64_t)page * STANDINGS_PAGE_ROWS;
    sqlite3_stmt *rows = sql_query(
        store,
        "SELECT id, coalesce(name, '" FORMER_KEEPER "'), points, wins"
        " FROM (SELECT player_id, points, wins FROM standings WHERE season = ? AND board = ?"
        "   ORDER BY points DESC, wins DESC, player_id LIMIT ? OFFSET ?)"
        " LEFT JOIN players ON id = player_id ORDER BY points DESC, wins DESC, player_id",
        KEY_OF(leaderboard), sql_integer(STANDINGS_PAGE_ROWS), sql_integer(passed));

    struct standing standing = {0};
    for (; sql_next_row(store, rows); passed++) {
        int points = sqlite3_column_int(rows, 2);
        if (points != standing.points)
            standing.rank = 1 + (standing.rank ? passed : lofts_above(store, leaderboard, points));
        standing.keeper_id = sqlite3_column_int64(rows, 0);
        standing.keeper = sql_column_text(rows, 1);
        standing.points = points;
        standing.wins = sqlite3_column_int(rows, 3);
        reader(context, &standing);
    }
}

struct standing standings_of(struct store *store, struct leaderboard leaderboard, int64_t player_id)
{
    struct standing standing = unranked(store, leaderboard, player_id);
    if (standing.points)
        standing.rank = 1 + lofts_above(store, leaderboard, standing.points);
    return standing;
}

int64_t standings_count(struct store *store, struct leaderboard leaderboard)
{
    return lofts_above(store, leaderboard, 0);
}

void standings_read_record(struct store *store, enum contest_kind division,
                           struct race_record *record)
{
    record->velocity = 0;
    sqlite3_stmt *row =
        sql_query(store,
                  "SELECT velocity, iif(banned_for IS NULL, records.name, '" HIDDEN_BIRD_NAME "'),"
                  " iif(id NOT NULL AND banned_for IS NULL, players.name, '" FORMER_KEEPER "')"
                  " FROM records LEFT JOIN players ON id = player_id WHERE division = ?",
                  sql_text(contests[division].id));
    while (sql_next_row(store, row)) {
        record->velocity = sqlite3_column_double(row, 0);
        sql_column_copy(row, 1, record->name, sizeof record->name);
        sql_column_copy(row, 2, record->keeper, sizeof record->keeper);
    }
}

bool standings_offer_record(struct store *store, enum contest_kind division,
                            const struct runner *runner)
{
    sql_write(store,
              "INSERT INTO records (division, velocity, player_id, name)"
              " VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE"
              " SET velocity = ?2, player_id = ?3, name = ?4 WHERE velocity < ?2",
              sql_text(contests[division].id), sql_real(runner->score),
              sql_integer(runner->keeper_id), sql_text(runner->name));
    return sqlite3_changes(store->db) == 1;
}
