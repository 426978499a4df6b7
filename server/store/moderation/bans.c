#include "store/moderation/bans.h"

#include "store/contests/standings.h"
#include "store/sql.h"

void bans_set(struct store *store, int64_t player_id, const char *reason, int64_t until)
{
    sql_write(store, "UPDATE players SET banned_for = ?, banned_until = ? WHERE id = ?",
              sql_text(reason), sql_integer(until), sql_integer(player_id));
    standings_hide(store, player_id);
}

void bans_lift(struct store *store, int64_t player_id)
{
    sql_write(store, "UPDATE players SET banned_for = NULL, banned_until = 0 WHERE id = ?",
              sql_integer(player_id));
    standings_restore(store, player_id);
}

#define ERASE_NAMES_IN(table) ERASE_NAMES_BY("player_id", table)
#define ERASE_NAMES_BY(keeper, table)                                                              \
    "UPDATE " table " SET name = '" HIDDEN_BIRD_NAME "' WHERE " keeper                             \
    " = ?1 AND " SQL_IS_BANNED("?1")

void bans_erase_hidden_names(struct store *store, int64_t player_id)
{
    sql_write(store, ERASE_NAMES_IN("runners"), sql_integer(player_id));
    sql_write(store, ERASE_NAMES_IN("derby_runners"), sql_integer(player_id));
    sql_write(store, ERASE_NAMES_IN("records"), sql_integer(player_id));
    sql_write(store, ERASE_NAMES_BY("keeper_id", "drawn_birds"), sql_integer(player_id));
}

struct ban_end bans_next_end(struct store *store)
{
    struct ban_end next = {0};
    sqlite3_stmt *row = sql_constant(
        store, "SELECT id, banned_until FROM players"
               " WHERE banned_for IS NOT NULL AND banned_until > 0 ORDER BY banned_until LIMIT 1");
    while (sql_next_row(store, row))
        next = (struct ban_end){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1)};
    return next;
}
