#include "store/accounts/recovery.h"

#include "store/sql.h"

void recovery_codes_set(struct store *store, int64_t player_id, const struct token_hash *code,
                        int64_t unix_time)
{
    sql_write(store,
              "REPLACE INTO recovery_codes (player_id, code_hash, created_at) VALUES (?, ?, ?)",
              sql_integer(player_id), sql_blob(code, sizeof *code), sql_integer(unix_time));
}

bool recovery_codes_match(struct store *store, int64_t player_id, const struct token_hash *code)
{
    return sql_only_integer(
        store,
        sql_query(store, "SELECT 1 FROM recovery_codes WHERE player_id = ? AND code_hash = ?",
                  sql_integer(player_id), sql_blob(code, sizeof *code)));
}

int64_t recovery_codes_created_at(struct store *store, int64_t player_id)
{
    return sql_only_integer(
        store, sql_query(store, "SELECT created_at FROM recovery_codes WHERE player_id = ?",
                         sql_integer(player_id)));
}

void recovery_codes_delete(struct store *store, int64_t player_id)
{
    sql_write(store, "DELETE FROM recovery_codes WHERE player_id = ?", sql_integer(player_id));
}

void login_links_set(struct store *store, int64_t player_id, const struct token_hash *code,
                     int64_t expires_at)
{
    sql_write(store, "REPLACE INTO login_links (player_id, code_hash, expires_at) VALUES (?, ?, ?)",
              sql_integer(player_id), sql_blob(code, sizeof *code), sql_integer(expires_at));
}

int64_t login_links_find(struct store *store, const struct token_hash *code, int64_t unix_time)
{
    return sql_only_integer(
        store,
        sql_query(store, "SELECT player_id FROM login_links WHERE code_hash = ? AND expires_at > ?",
                  sql_blob(code, sizeof *code), sql_integer(unix_time)));
}

void login_links_delete(struct store *store, int64_t player_id)
{
    sql_write(store, "DELETE FROM login_links WHERE player_id = ?", sql_integer(player_id));
}
