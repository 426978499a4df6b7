#include "store/admin/player_records.h"

#include "store/sql.h"

void player_records_account(struct store *store, int64_t id, const struct loft *awake,
                            int64_t unix_time, struct row_reader reader)
{
    sqlite3_stmt *row = sql_loft_query(
        store, awake ? SQL_MAY_TRAIL : id,
        "SELECT id, name, password_hash IS NULL AS is_guest, role, created_at, seen_at,"
        " ?3 NOT NULL AS is_online, banned_for,"
        " iif(banned_for NOT NULL, nullif(banned_until, 0), NULL) AS banned_until,"
        " iif(muted_until > ?2, muted_until, NULL) AS muted_until,"
        " coalesce(?3, day, 1) AS day, coalesce(?4, coins, 0) AS coins,"
        " iif(?3 NOT NULL, ?5, strain) AS strain,"
        " (SELECT cause FROM quarantine WHERE player_id = ?1) AS set_aside_for"
        " FROM players LEFT JOIN lofts ON player_id = id WHERE id = ?1",
        sql_integer(id), sql_integer(unix_time), awake ? sql_integer(awake->day) : SQL_NULL,
        awake ? sql_integer(awake->coins) : SQL_NULL, sql_text(awake ? awake->strain : NULL));
    named_rows_read(store, row, reader);
}

void player_records_birds(struct store *store, int64_t id, struct row_reader reader)
{
    sqlite3_stmt *rows = sql_loft_query(
        store, id,
        "SELECT id, birds.name, iif(is_cross, 'Cross', coalesce(breeds.name, breed)) AS breed,"
        " sex, status, ring, nullif(price, 0) AS price FROM birds LEFT JOIN breeds USING (breed)"
        " WHERE player_id = ? AND departed_on_day = 0 AND status NOT IN ('egg', 'stray')"
        " ORDER BY id",
        sql_integer(id));
    named_rows_read(store, rows, reader);
}

void player_records_pets(struct store *store, int64_t id, struct row_reader reader)
{
    sqlite3_stmt *rows = sql_loft_query(
        store, id, "SELECT species, name FROM pets WHERE player_id = ?", sql_integer(id));
    named_rows_read(store, rows, reader);
}

// Binds the player as ?1, the start as ?2 and the number of rows as ?3.
static void read_page(struct store *store, const char *query, int64_t id, int64_t before_id,
                      struct row_reader reader)
{
    sqlite3_stmt *rows = sql_loft_query(store, id, query, sql_integer(id), sql_integer(before_id),
                                        sql_integer(CONSOLE_PAGE_ROWS + 1));
    named_rows_read(store, rows, reader);
}

void player_records_ledger(struct store *store, int64_t id, int64_t before_id,
                           struct row_reader reader)
{
    read_page(store,
              "SELECT nullif(id, 0) AS id, happened_at, day, amount, reason FROM ledger"
              " WHERE player_id = ?1 AND ledger.id < ?2 ORDER BY ledger.id DESC LIMIT ?3",
              id, before_id, reader);
}

// The indexes are in order of time. A page whose start has been deleted is the last.
#define DEALS_AS(side, other)                                                                      \
    "SELECT * FROM (SELECT id, happened_at, kind, breed, price, '" side "' AS side, " other        \
    "_id AS other FROM deals WHERE " side "_id = ?1 AND (happened_at, id) < (SELECT at, ?2 FROM"   \
    " start) ORDER BY happened_at DESC, id DESC LIMIT ?3)"

void player_records_deals(struct store *store, int64_t id, int64_t before_id,
                          struct row_reader reader)
{
    read_page(store,
              "WITH start AS (SELECT iif(?2 = 9223372036854775807, ?2,"
              "   (SELECT happened_at FROM deals WHERE id = ?2)) AS at),"
              " own AS (" DEALS_AS("seller", "buyer") " UNION ALL " DEALS_AS(
                  "buyer", "seller") ")"
                                     " SELECT own.id, happened_at, kind, side, price,"
                                     " coalesce(breeds.name, breed) AS breed, players.id AS "
                                     "other_id, players.name AS other"
                                     " FROM own LEFT JOIN players ON players.id = own.other LEFT "
                                     "JOIN breeds USING (breed)"
                                     " ORDER BY happened_at DESC, own.id DESC LIMIT ?3",
              id, before_id, reader);
}

void player_records_lines(struct store *store, int64_t id, int64_t before_id,
                          struct row_reader reader)
{
    read_page(store,
              "SELECT id, unixepoch(happened_utc) AS happened_at, kind, text, street_id, street,"
              " host_id, host FROM admin_chat"
              " WHERE player_id = ?1 AND id < ?2 ORDER BY id DESC LIMIT ?3",
              id, before_id, reader);
}

void player_records_reports(struct store *store, int64_t id, int64_t before_id,
                            struct row_reader reader)
{
    read_page(store,
              "SELECT reports.id, happened_at, kind, text, reason, reporter_id, name AS reporter,"
              " handled_by, outcome FROM reports LEFT JOIN players ON players.id = reporter_id"
              " WHERE player_id = ?1 AND reports.id < ?2 ORDER BY reports.id DESC LIMIT ?3",
              id, before_id, reader);
}
