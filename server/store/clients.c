#include "store/accounts/players.h"

#include "store/sql.h"

// A player's latest few are always kept. So are all that might still send a command again, up to a
// bound that only a flood would reach.
enum { LATEST_KEPT = 64, RECENT_MS = 10 * 60 * 1000, KEPT_MAX = 1024 };

int64_t clients_last_id(struct store *store, int64_t player_id, const char *client)
{
    return sql_only_integer(
        store, sql_loft_query(store, player_id,
                              "SELECT last_id FROM clients WHERE player_id = ? AND client = ?",
                              sql_integer(player_id), sql_text(client)));
}

void clients_make_room(struct store *store, int64_t player_id, int64_t wall_ms)
{
    sql_defer(store, player_id, 0,
              "DELETE FROM clients WHERE player_id = ?1 AND client IN (SELECT client FROM clients"
              " WHERE player_id = ?1 ORDER BY used_ms DESC LIMIT -1 OFFSET ?3 - 1)"
              " AND (used_ms < ?2 OR client IN (SELECT client FROM clients"
              " WHERE player_id = ?1 ORDER BY used_ms DESC LIMIT -1 OFFSET ?4 - 1))",
              sql_integer(player_id), sql_integer(wall_ms - RECENT_MS), sql_integer(LATEST_KEPT),
              sql_integer(KEPT_MAX));
}

void clients_set_last_id(struct store *store, int64_t player_id, const char *client,
                         int64_t last_id, int64_t wall_ms)
{
    sql_defer(store, player_id, 2,
              "INSERT INTO clients (last_id, used_ms, player_id, client) VALUES (?, ?, ?, ?)"
              " ON CONFLICT DO UPDATE SET last_id = excluded.last_id, used_ms = excluded.used_ms",
              sql_integer(last_id), sql_integer(wall_ms), sql_integer(player_id), sql_text(client));
}
