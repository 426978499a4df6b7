#include "store/moderation/address_bans.h"

#include "store/sql.h"

void address_bans_add(struct store *store, struct address_ban ban)
{
    sql_write(store,
              "REPLACE INTO address_bans (hash, player_id, banned_by, ends_at) VALUES (?, ?, ?, ?)",
              sql_integer(ban.hash), sql_id(ban.player_id), sql_text(ban.banned_by),
              sql_integer(ban.ends_at));
}

int64_t address_bans_end_of(struct store *store, int64_t hash, int64_t unix_time)
{
    return sql_only_integer(
        store, sql_query(store, "SELECT ends_at FROM address_bans WHERE hash = ? AND ends_at > ?",
                         sql_integer(hash), sql_integer(unix_time)));
}

int64_t address_bans_hash_of(struct store *store, int64_t id)
{
    return sql_only_integer(
        store, sql_query(store, "SELECT hash FROM address_bans WHERE id = ?", sql_integer(id)));
}

void address_bans_lift(struct store *store, int64_t hash)
{
    sql_write(store, "DELETE FROM address_bans WHERE hash = ?", sql_integer(hash));
}

// It asks first, since a write would start a transaction.
void address_bans_expire(struct store *store, int64_t unix_time)
{
    struct sql_value now = sql_integer(unix_time);
    if (sql_only_integer(
            store, sql_query(store, "SELECT 1 FROM address_bans WHERE ends_at <= ? LIMIT 1", now)))
        sql_write(store, "DELETE FROM address_bans WHERE ends_at <= ?", now);
}

// A proxy's address is marked for nearly all who came through it, so a few rows tell.
bool address_bans_is_known_proxy(struct store *store, int64_t hash)
{
    return sql_only_integer(
        store,
        sql_query(
            store,
            "SELECT max(is_proxy) FROM (SELECT is_proxy FROM addresses WHERE hash = ? LIMIT 100)",
            sql_integer(hash)));
}
