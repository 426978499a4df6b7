#include "store/admin/address_hashes.h"

#include "store/admin/statistics.h"
#include "store/sql.h"

#include <sodium/crypto_shorthash.h>
#include <string.h>

enum { EXPIRED_AT_ONCE = 50 };

int64_t address_hash(const struct store *store, const char *address)
{
    int64_t hash;
    crypto_shorthash((unsigned char *)&hash, (const unsigned char *)address, strlen(address),
                     store->address_key);
    return hash;
}

void address_hashes_note(struct store *store, int64_t player_id, struct seen_address address)
{
    struct sql_value player = sql_integer(player_id), hash = sql_integer(address.hash);
    int64_t seen_at = sql_only_integer(
        store, sql_query(store, "SELECT seen_at FROM addresses WHERE player_id = ? AND hash = ?",
                         player, hash));
    if (seen_at / DAY_SECONDS == address.seen_at / DAY_SECONDS)
        return;
    sql_write(store,
              "REPLACE INTO addresses (player_id, hash, seen_at, is_proxy) VALUES (?, ?, ?, ?)",
              player, hash, sql_integer(address.seen_at), sql_integer(address.is_proxy));
    sqlite3_stmt *count =
        sql_query(store, "SELECT count(*) FROM addresses WHERE player_id = ?", player);
    if (sql_only_integer(store, count) > ADDRESSES_KEPT)
        sql_write(
            store,
            "DELETE FROM addresses WHERE player_id = ?1 AND hash = (SELECT hash FROM addresses"
            " WHERE player_id = ?1 ORDER BY hash = ?2 DESC, seen_at DESC LIMIT 1 OFFSET ?3)",
            player, hash, sql_integer(ADDRESSES_KEPT));
}

size_t address_hashes_of_player(struct store *store, int64_t player_id,
                                struct seen_address addresses[ADDRESSES_KEPT])
{
    size_t count = 0;
    sqlite3_stmt *rows = sql_query(store,
                                   "SELECT hash, seen_at, is_proxy FROM addresses"
                                   " WHERE player_id = ? ORDER BY seen_at DESC LIMIT ?",
                                   sql_integer(player_id), sql_integer(ADDRESSES_KEPT));
    while (sql_next_row(store, rows))
        addresses[count++] =
            (struct seen_address){sqlite3_column_int64(rows, 0), sqlite3_column_int64(rows, 1),
                                  sqlite3_column_int(rows, 2)};
    return count;
}

// It takes only a page from each address, however many accounts a carrier has put on that.
size_t address_hashes_find_sharers(struct store *store, int64_t player_id, int64_t before_id,
                                   int64_t *ids, size_t capacity)
{
    sqlite3_stmt *rows = sql_query(
        store,
        "SELECT DISTINCT players.id FROM addresses AS own CROSS JOIN players"
        " WHERE own.player_id = ?1 AND NOT own.is_proxy AND players.id IN (SELECT player_id"
        "   FROM addresses WHERE hash = own.hash AND player_id < ?2 AND player_id <> ?1"
        "   ORDER BY player_id DESC LIMIT ?3)"
        " ORDER BY players.id DESC LIMIT ?3",
        sql_integer(player_id), sql_integer(before_id), sql_integer((int64_t)capacity));
    return sql_ids(store, rows, ids);
}

// One from a date that has since been set back would otherwise stay until that date came.
#define EXPIRED "FROM addresses WHERE seen_at <= ?1 - ?2 OR seen_at > ?1 + ?2"

bool address_hashes_expire(struct store *store, int64_t unix_time)
{
    struct sql_value now = sql_integer(unix_time), kept = sql_integer(ADDRESS_KEPT_SECONDS);
    if (!sql_only_integer(store, sql_query(store, "SELECT 1 " EXPIRED " LIMIT 1", now, kept)))
        return false;
    sql_write(store,
              "DELETE FROM addresses"
              " WHERE (player_id, hash) IN (SELECT player_id, hash " EXPIRED " LIMIT ?3)",
              now, kept, sql_integer(EXPIRED_AT_ONCE));
    return true;
}
