#include "store/players.h"

#include "store/sql.h"

// A player's latest few are always kept. So are all that might still send a command again, up to a
// bound that only a flood would reach.
enum { LATEST_KEPT = 64, RECENT_MS = 10 * 60 * 1000, KEPT_MAX = 1024 };

int64_t clients_last_id(struct store *store, int64_t player_id, const char *client)
{
    return sql_only_integer(
        store, sql_query(store, "SELECT last_id FROM clients WHERE player_id = ? AND client = ?",
                         sql_integer(player_id), sql_text(client)));
}

void clients_set_last_id(struct store *store, int64_t player_id, const char *client,
                         int64_t last_id, int64_t wall_ms)
{
    struct sql_value player = sql_integer(player_id);
    sql_write(store,
              "UPDATE clients SET last_id = ?, used_ms = ? WHERE player_id = ? AND client = ?",
              sql_integer(last_id), sql_integer(wall_ms), player, sql_text(client));
    if (sqlite3_changes(store->db) == 1)
        return;

    sql_write(store,
              "DELETE FROM clients WHERE player_id = ?1 AND client IN (SELECT client FROM"
              " (SELECT client, used_ms, row_number() OVER (ORDER BY used_ms DESC) AS place FROM "
              "clients WHERE player_id = ?1)"
              " WHERE place >= iif(used_ms < ?2, ?3, ?4))",
              player, sql_integer(wall_ms - RECENT_MS), sql_integer(LATEST_KEPT),
              sql_integer(KEPT_MAX));
    sql_write(store,
              "INSERT INTO clients (player_id, client, last_id, used_ms) VALUES (?, ?, ?, ?)",
              player, sql_text(client), sql_integer(last_id), sql_integer(wall_ms));
}
