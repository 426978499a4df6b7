#include "soak/spot_check.h"

#include "store/deferred/packing.h"

#include <inttypes.h>
#include <string.h>
#include <sys/param.h>
#include <uv.h>

enum { APART_NS = 5 * 1000 * 1000 };

void spot_check_open(struct spot_check *check, const char *database)
{
    sqlite3_open_v2(database, &check->db, SQLITE_OPEN_READONLY, NULL);
    sqlite3_prepare_v2(check->db,
                       "SELECT (SELECT last_id FROM clients WHERE client = ?1),"
                       " (SELECT writes FROM pending_writes WHERE instr(writes, CAST(?1 AS BLOB))"
                       "  ORDER BY id DESC LIMIT 1)",
                       -1, &check->query, NULL);
}

// A write of a client's last id has that as its first value, and the client's name as its last.
static int64_t last_id_in_log(struct cursor writes, const char *client)
{
    enum { NUMBERS_BEFORE_SIZE = 3 };
    int64_t last_id = 0;
    size_t length = strlen(client);
    while (writes.next < writes.end) {
        for (int i = 0; i < NUMBERS_BEFORE_SIZE; i++)
            unpack_number(&writes);
        struct cursor values = unpack_bytes(&writes, unpack_number(&writes));
        if ((size_t)(values.end - values.next) > length &&
            memcmp(values.end - length, client, length) == 0 &&
            unpack_number(&values) == SQLITE_INTEGER)
            last_id = (int64_t)unpack_number(&values);
    }
    return last_id;
}

static int64_t stored_last_id(sqlite3_stmt *row, const char *client)
{
    const void *writes = sqlite3_column_blob(row, 1);
    int64_t logged =
        last_id_in_log(cursor_over(writes, (size_t)sqlite3_column_bytes(row, 1)), client);
    return MAX(logged, sqlite3_column_int64(row, 0));
}

void spot_check_tab(struct spot_check *check, const struct tab *tab)
{
    if (!check->query || uv_hrtime() < check->next_ns)
        return;
    sqlite3_bind_text(check->query, 1, tab->client, -1, SQLITE_STATIC);
    if (sqlite3_step(check->query) == SQLITE_ROW)
        findings_check(&tab->bot->group->findings, PROMISE_KEPT,
                       stored_last_id(check->query, tab->client) >= tab->outbox.acknowledged_id,
                       "%s: command %" PRId64 " was acknowledged before it was in the file",
                       tab->client, tab->outbox.acknowledged_id);
    sqlite3_reset(check->query);
    check->next_ns = uv_hrtime() + APART_NS;
}

void spot_check_close(struct spot_check *check)
{
    sqlite3_finalize(check->query);
    sqlite3_close(check->db);
    *check = (struct spot_check){0};
}
