#include "soak/spot_check.h"

#include <inttypes.h>
#include <uv.h>

enum { APART_NS = 5 * 1000 * 1000 };

void spot_check_open(struct spot_check *check, const char *database)
{
    sqlite3_open_v2(database, &check->db, SQLITE_OPEN_READONLY, NULL);
    sqlite3_prepare_v2(check->db, "SELECT coalesce(max(last_id), 0) FROM clients WHERE client = ?",
                       -1, &check->query, NULL);
}

void spot_check_tab(struct spot_check *check, const struct tab *tab)
{
    if (!check->query || uv_hrtime() < check->next_ns)
        return;
    sqlite3_bind_text(check->query, 1, tab->client, -1, SQLITE_STATIC);
    if (sqlite3_step(check->query) == SQLITE_ROW)
        findings_check(&tab->bot->group->findings, PROMISE_KEPT,
                       sqlite3_column_int64(check->query, 0) >= tab->outbox.acknowledged_id,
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
