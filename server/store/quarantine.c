#include "store/quarantine.h"

#include "store/sql.h"

bool quarantine_add(struct store *store, int64_t player_id, const char *cause, int64_t unix_time)
{
    struct sql_value player = sql_integer(player_id);
    if (sql_only_integer(
            store, sql_query(store, "SELECT 1 FROM quarantine WHERE player_id = ? AND cause = ?",
                             player, sql_text(cause))))
        return false;
    bool forbidden = store->writes_forbidden;
    store->writes_forbidden = false;
    sql_write(store,
              "REPLACE INTO quarantine (player_id, happened_at, cause)"
              " SELECT id, ?2, ?3 FROM players WHERE id = ?1",
              player, sql_integer(unix_time), sql_text(cause));
    store->writes_forbidden = forbidden;
    return sqlite3_changes(store->db) == 1;
}

void quarantine_remove(struct store *store, int64_t player_id)
{
    sql_write(store, "DELETE FROM quarantine WHERE player_id = ?", sql_integer(player_id));
}

int64_t quarantine_next(struct store *store, int64_t player_id)
{
    return sql_only_integer(
        store, sql_query(store, "SELECT min(player_id) FROM quarantine WHERE player_id > ?",
                         sql_integer(player_id)));
}

int64_t quarantine_count(struct store *store)
{
    return sql_only_integer(store, sql_constant(store, "SELECT count(*) FROM quarantine"));
}
