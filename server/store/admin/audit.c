#include "store/admin/audit.h"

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

#define PAGE_WHERE(condition)                                                                      \
    "SELECT id, happened_at, admin, action, player, detail,"                                       \
    " (SELECT id FROM players WHERE id = player_id) AS player_id FROM audit"                       \
    " WHERE " condition " AND id < ?1 ORDER BY id DESC LIMIT ?2"

void audit_read(struct store *store, const struct audit_query *query, struct row_reader reader)
{
    const char *text = PAGE_WHERE("1");
    struct sql_value wanted = SQL_NULL;
    if (query->player_id) {
        text = PAGE_WHERE("audit.player_id = ?3");
        wanted = sql_integer(query->player_id);
    } else if (query->admin) {
        text = PAGE_WHERE("admin = ?3");
        wanted = sql_text(query->admin);
    } else if (query->action) {
        text = PAGE_WHERE("action = ?3");
        wanted = sql_text(query->action);
    }
    sqlite3_stmt *rows = sql_query(store, text, sql_integer(query->before_id),
                                   sql_integer(CONSOLE_PAGE_ROWS + 1), wanted);
    named_rows_read(store, rows, reader);
}
