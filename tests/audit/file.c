#include "audit/file.h"

#include "base/array.h"
#include "bots/mirror.h"

#include <inttypes.h>
#include <sqlite3.h>

enum { DAYS_KEPT = 720 };

// Each query gives a sentence for each place where its promise is broken.
static const struct {
    enum promise promise;
    const char *query;
} invariants[] = {
    {PROMISE_CATCH_UP, "SELECT printf('player %d caught up %d days at once', player_id, amount)"
                       " FROM events WHERE kind = 'away' AND amount > 6"},

    {PROMISE_CATCH_UP,
     "SELECT printf('player %d has %d day changes from day %d to day %d', player_id, count(*),"
     "              min(day), max(day)) FROM events WHERE kind = 'day'"
     " GROUP BY player_id HAVING count(*) <> max(day) - min(day) + 1"},

    {PROMISE_DEAD,
     "SELECT printf('bird %d left on day %d, and is %s', bird_id, day, coalesce(status, 'missing'))"
     " FROM events LEFT JOIN birds ON birds.id = bird_id"
     " WHERE (kind = 'sold' AND status IS NOT 'sold')"
     "    OR (kind = 'hawk' AND detail = 'killed' AND status IS NOT 'dead')"},
};

struct audit {
    sqlite3 *db;
    struct findings *findings;
    json_t *clients; // the `player` and `last_id` of each
};

static sqlite3_stmt *prepare(const struct audit *audit, const char *query)
{
    sqlite3_stmt *rows = NULL;
    if (sqlite3_prepare_v2(audit->db, query, -1, &rows, NULL) != SQLITE_OK)
        findings_check(audit->findings, PROMISE_KEPT, false, "the file cannot be read: %s",
                       sqlite3_errmsg(audit->db));
    return rows;
}

// After the last row the statement is gone.
static bool next_row(const struct audit *audit, sqlite3_stmt *rows)
{
    if (sqlite3_step(rows) == SQLITE_ROW)
        return true;
    if (sqlite3_finalize(rows) != SQLITE_OK)
        findings_check(audit->findings, PROMISE_KEPT, false, "the file cannot be read: %s",
                       sqlite3_errmsg(audit->db));
    return false;
}

static const char *column_text(sqlite3_stmt *rows, int column)
{
    const char *text = (const char *)sqlite3_column_text(rows, column);
    return text ? text : "";
}

static void check_invariant(const struct audit *audit, enum promise promise, const char *query)
{
    sqlite3_stmt *rows = prepare(audit, query);
    bool broken = next_row(audit, rows);
    findings_check(audit->findings, promise, !broken, "%s", broken ? column_text(rows, 0) : "");
    if (broken)
        sqlite3_finalize(rows);
}

static void read_clients(const struct audit *audit)
{
    sqlite3_stmt *rows = prepare(audit, "SELECT client, player_id, last_id FROM clients");
    while (next_row(audit, rows))
        json_object_set_new(audit->clients, column_text(rows, 0),
                            json_pack("{sIsI}", "player", sqlite3_column_int64(rows, 1), "last_id",
                                      sqlite3_column_int64(rows, 2)));
}

// Returns the bot's player, or 0 if none of its commands took effect.
static int64_t check_last_ids(const struct audit *audit, const struct bot *bot)
{
    int64_t player = 0;
    for (const struct tab *tab = bot->tabs; tab < bot->tabs + TABS_PER_BOT; tab++) {
        const json_t *row = json_object_get(audit->clients, tab->client);
        int64_t last_id = integer_at(row, "last_id");
        findings_check(audit->findings, PROMISE_KEPT, outbox_explains(&tab->outbox, last_id),
                       "%s: command %" PRId64 " was acknowledged, and the file's last is %" PRId64,
                       tab->client, tab->outbox.acknowledged_id, last_id);
        player = row ? integer_at(row, "player") : player;
    }
    return player;
}

static void check_traces(const struct audit *audit, const struct bot *bot, const json_t *counts)
{
    for (size_t i = 0, count = moves_count(); i < count; i++) {
        const struct move *move = moves_at(i);
        if (!move->trace)
            continue;
        int64_t stored = integer_at(counts, move->trace);
        int64_t possible = bot->recollection.possible[i];
        findings_check(audit->findings, PROMISE_ONCE, stored <= possible,
                       "%s: the file has %" PRId64 " of %s, and %s accounts for at most %" PRId64,
                       bot->name, stored, move->trace, move->type, possible);
    }
}

static void check_events(const struct audit *audit, const struct bot *bot, int64_t player)
{
    json_t *missing = json_copy(bot->recollection.receipts);
    json_t *counts = json_object();
    int64_t last_day = 0;
    sqlite3_stmt *rows = prepare(
        audit, "SELECT day, kind, bird_id FROM events WHERE player_id = ?1 AND kind <> 'day'"
               " UNION ALL SELECT day, 'day', NULL FROM lofts WHERE player_id = ?1");
    sqlite3_bind_int64(rows, 1, player);
    while (next_row(audit, rows)) {
        const char *kind = column_text(rows, 1);
        char receipt[RECEIPT_BYTES];
        last_day = sqlite3_column_int64(rows, 0);
        recollection_receipt(receipt, last_day, kind, column_text(rows, 2));
        json_object_del(missing, receipt);
        json_object_set_new(counts, kind, json_integer(integer_at(counts, kind) + 1));
    }

    const char *receipt;
    const json_t *day;
    json_object_foreach (bot->recollection.receipts, receipt, day) {
        if (json_integer_value(day) > last_day - DAYS_KEPT)
            findings_check(audit->findings, PROMISE_KEPT, !json_object_get(missing, receipt),
                           "%s: saw %s, which is not in the file", bot->name, receipt);
    }
    check_traces(audit, bot, counts);
    json_decref(missing);
    json_decref(counts);
}

void audit_file(const char *path, struct troupe *troupe)
{
    struct audit audit = {.findings = &troupe->findings, .clients = json_object()};
    sqlite3_open_v2(path, &audit.db, SQLITE_OPEN_READONLY, NULL);
    sqlite3_exec(audit.db, "BEGIN", NULL, NULL, NULL);
    for (size_t i = 0; i < ARRAY_LENGTH(invariants); i++)
        check_invariant(&audit, invariants[i].promise, invariants[i].query);

    read_clients(&audit);
    for (const struct bot *bot = troupe->bots; bot; bot = bot->next) {
        int64_t player = check_last_ids(&audit, bot);
        if (player)
            check_events(&audit, bot, player);
    }
    json_decref(audit.clients);
    sqlite3_close(audit.db);
}
