#include "store/audit.h"

#include "store/sql.h"

void audit_append(struct store *store, const struct audit_entry *entry, int64_t unix_time)
{
    const struct player *player = entry->player;
    sql_write(store,
              "INSERT INTO audit (happened_at, admin, action, player_id, player, detail) VALUES "
              "(?, ?, ?, ?, ?, ?)",
              sql_integer(unix_time), sql_text(entry->admin), sql_text(entry->action),
              player ? sql_integer(player->id) : SQL_NULL, sql_text(player ? player->name : NULL),
              sql_text(entry->detail));
}
