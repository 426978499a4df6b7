#include "support/audit/file.h"

#include "base/array.h"
#include "support/audit/stakes.h"
#include "support/bots/mirror.h"

#include <inttypes.h>
#include <sqlite3.h>

enum { DAYS_KEPT = 720 };

// One pass over the history, since that is most of the file. Lofts drop their oldest days, so sums
// across the realm begin at the horizon: the entry from which every loft's history is whole.
static const char digest[] =
    "CREATE TEMP TABLE trimmed AS SELECT player_id FROM lofts"
    "  WHERE EXISTS (SELECT 1 FROM ledger WHERE player_id = lofts.player_id AND id = 0);"
    "CREATE TEMP TABLE horizon AS SELECT coalesce(max("
    "  (SELECT min(id) FROM events WHERE player_id = trimmed.player_id)), 0) AS id FROM trimmed;"
    "CREATE TEMP TABLE notable AS"
    "  SELECT player_id, id, day, kind, bird_id, detail, amount, place, keeper_id FROM events"
    "  WHERE kind <> 'day' AND kind IN ('away', 'sold', 'hawk', 'retired', 'gone', 'placed',"
    "    'market_bought', 'ringed_kept', 'order_filled', 'derby_placed', 'mix_flown',"
    "    'hatched', 'registered');"
    "CREATE TEMP TABLE payments AS SELECT player_id, reason, amount FROM ledger"
    "  WHERE reason IN ('prize', 'market_purchase', 'market_sale', 'market_fee')"
    "  AND id > (SELECT id FROM horizon);"
    "CREATE TEMP VIEW recent AS SELECT * FROM notable WHERE id > (SELECT id FROM horizon)";

// Each query gives a sentence for each place where its promise is broken.
static const struct {
    enum promise promise;
    const char *query;
} invariants[] = {
    {PROMISE_CATCH_UP, "SELECT printf('player %d caught up %d days at once', player_id, amount)"
                       " FROM notable WHERE kind = 'away' AND amount > 6"},

    {PROMISE_CATCH_UP,
     "SELECT printf('player %d has %d day changes from day %d to day %d', player_id, count(*),"
     "              min(day), max(day)) FROM events WHERE kind = 'day'"
     " GROUP BY player_id HAVING count(*) <> max(day) - min(day) + 1"},

    {PROMISE_DEAD,
     "SELECT printf('bird %d left on day %d, and is %s', bird_id, day, coalesce(status, 'missing'))"
     " FROM notable LEFT JOIN birds ON birds.id = bird_id"
     " WHERE (kind IN ('sold', 'retired', 'gone') AND status IS NOT kind)"
     "    OR (kind = 'order_filled' AND status IS NOT 'sold')"
     "    OR (kind = 'hawk' AND detail = 'killed' AND status IS NOT 'dead')"},

    // An order pays every loft alike, within its tier's range, and each at most once.
    {PROMISE_COINS,
     "SELECT printf('the %s order %d paid from %d to %d', tier, order_id, min(coins), max(coins))"
     " FROM filled_orders GROUP BY order_id HAVING min(coins) <> max(coins)"
     "   OR min(coins) < CASE tier WHEN 'easy' THEN 60 WHEN 'middling' THEN 250 ELSE 700 END"
     "   OR max(coins) > CASE tier WHEN 'easy' THEN 100 WHEN 'middling' THEN 350 ELSE 900 END"
     " UNION ALL"
     " SELECT printf('bird %d fetched %d coins for no order of player %d', bird_id, amount, "
     "player_id)"
     " FROM notable WHERE kind = 'order_filled' AND NOT EXISTS (SELECT 1 FROM filled_orders"
     "   WHERE bird = bird_id AND coins = amount AND filled_orders.player_id = notable.player_id)"},

    // Whoever gets a bird is the next to part with it, or has it still.
    {PROMISE_OWNER,
     "SELECT printf('player %d got bird %d, and player %d was the next to have it', player_id,"
     "              bird_id, next_owner)"
     " FROM (SELECT player_id, bird_id, coalesce("
     "         lead(keeper_id) OVER (PARTITION BY bird_id ORDER BY id),"
     "         (SELECT player_id FROM birds WHERE birds.id = bird_id)) AS next_owner"
     "       FROM recent WHERE kind IN ('market_bought', 'ringed_kept'))"
     " WHERE next_owner IS NOT player_id"},

    {PROMISE_BREEDERS,
     "SELECT printf('player %d hatched bird %d, and its breeder is %d', notable.player_id, bird_id,"
     "              breeder) FROM notable JOIN birds ON birds.id = bird_id"
     " WHERE kind = 'hatched' AND breeder <> notable.player_id"},

    {PROMISE_BREEDERS,
     "SELECT printf('player %d was told that bird %d is a first, and it is not in the register',"
     "              player_id, bird_id) FROM notable WHERE kind = 'registered'"
     " AND (player_id, bird_id, detail) NOT IN (SELECT player_id, bird, colour FROM "
     "colour_register)"},

    // A bird is drawn once from a mix, by its winner, and gives at most one clutch.
    {PROMISE_OWNER,
     "SELECT printf('player %d has a bird from mix %d, and did not win it', drawn.player_id, mix)"
     " FROM drawn_birds AS drawn JOIN mixes ON mixes.id = mix JOIN mix_sides USING (mix)"
     " WHERE side = winner AND mix_sides.player_id IS NOT drawn.player_id"
     " UNION ALL"
     " SELECT printf('mix %d gave %d birds', mix, count(*)) FROM drawn_birds"
     " GROUP BY mix HAVING count(*) > 1"
     " UNION ALL"
     " SELECT printf('bird %d has more chicks on loan than its clutches', drawn_parent)"
     " FROM stud_chicks JOIN birds ON birds.id = bird WHERE drawn_parent NOT NULL"
     " AND breeder IN (SELECT id FROM players) GROUP BY drawn_parent HAVING count(*) > 2 *"
     "   (SELECT count(*) FROM drawn_birds WHERE real_bird = drawn_parent AND stage = "
     "'bred_from')"},

    {PROMISE_DEALS,
     "SELECT printf('buyers paid %d, sellers got %d, and the fees come to %d', paid, got, fees)"
     " FROM (SELECT -total(amount) FILTER (WHERE reason = 'market_purchase') AS paid,"
     "         total(amount) FILTER (WHERE reason IN ('market_sale', 'market_fee')) AS got,"
     "         total(market_fee(-amount)) FILTER (WHERE reason = 'market_purchase') AS fees"
     "       FROM payments) WHERE paid <> got + fees"},

    {PROMISE_DEALS, "SELECT printf('deal %d has a fee of %d on %d', id, fee, price) FROM deals"
                    " WHERE fee <> market_fee(price)"},

    {PROMISE_HEATS,
     "SELECT printf('the prizes of player %d differ from the table by %d', player_id, sum(amount))"
     " FROM (SELECT player_id, amount FROM payments WHERE reason = 'prize' UNION ALL"
     "       SELECT player_id, -prize(detail, place) FROM recent WHERE kind = 'placed')"
     " GROUP BY player_id HAVING sum(amount) <> 0"},

    // Heats are kept for three days of the realm's clock, and events by the loft's calendar.
    {PROMISE_HEATS,
     "SELECT printf('bird %d took place %d in a %s %d times, and came home with it %d times',"
     "              bird, place, contest, sum(ran), sum(NOT ran))"
     " FROM (SELECT player_id, bird, contest, place, 1 AS ran FROM runners JOIN heats ON id = heat"
     "       WHERE phase = 'settled' AND player_id IN (SELECT id FROM players) UNION ALL"
     "       SELECT player_id, bird_id, detail, place, 0 FROM notable WHERE kind = 'placed')"
     " GROUP BY player_id, bird, contest, place"
     " HAVING (sum(ran) > sum(NOT ran) AND player_id NOT IN trimmed)"
     "     OR (sum(ran) < sum(NOT ran) AND (SELECT clock_ms FROM realm) < 3 * 86400000)"},

    {PROMISE_HEATS,
     "SELECT printf('bird %d took place %d in a Derby %d times, and its loft was told so %d times',"
     "              bird, place, sum(ran), sum(NOT ran))"
     " FROM (SELECT player_id, bird, place, 1 AS ran FROM derby_runners"
     "       WHERE place > 0 AND player_id IN (SELECT id FROM players) UNION ALL"
     "       SELECT player_id, bird_id, place, 0 FROM notable WHERE kind = 'derby_placed')"
     " GROUP BY player_id, bird, place"
     " HAVING sum(ran) < sum(NOT ran) OR (sum(ran) > sum(NOT ran) AND player_id NOT IN trimmed)"},

    // Mixes are kept for two weeks of the realm's clock.
    {PROMISE_MIXES,
     "SELECT printf('player %d %s mix %d %d times, and was told so %d times', player_id, outcome,"
     "              mix, sum(flew), sum(NOT flew))"
     " FROM (SELECT player_id, mix, iif(won, 'won', 'lost') AS outcome, 1 AS flew FROM admin_mixes"
     "       WHERE player_id IN (SELECT id FROM players) UNION ALL"
     "       SELECT player_id, amount, detail, 0 FROM notable"
     "       WHERE kind = 'mix_flown' AND amount >= (SELECT min(id) FROM mixes))"
     " GROUP BY player_id, mix, outcome HAVING sum(flew) < sum(NOT flew)"
     "   OR (sum(flew) > sum(NOT flew) AND player_id NOT IN trimmed)"},

    {PROMISE_MIXES,
     "SELECT printf('player %d has won %d of %d in the table, and %d of %d in the mixes',"
     "              player_id, roof.won, flown, total(side.won), count(mix))"
     " FROM admin_streets AS roof LEFT JOIN admin_mixes AS side USING (player_id, street_id, week)"
     " WHERE player_id NOT NULL GROUP BY player_id"
     " HAVING roof.won <> total(side.won) OR flown <> count(mix)"},

    {PROMISE_MIXES,
     "SELECT printf('street %d flew %d mixes in round %d', street, count(*), round) FROM mixes"
     " WHERE round > (SELECT clock_ms / 43200000 - 27 FROM realm)"
     " GROUP BY street, round HAVING count(*) <> 4"},

    {PROMISE_HEATS,
     "SELECT printf('player %d has bird %d in a Derby, and did not breed it',"
     "              derby_runners.player_id, bird)"
     " FROM derby_runners JOIN birds ON birds.id = bird WHERE breeder <> derby_runners.player_id"},
};

struct audit {
    sqlite3 *db;
    struct findings *findings;
    json_t *clients; // the `player` and `last_id` of each
};

static void report_unreadable(const struct audit *audit)
{
    findings_check(audit->findings, PROMISE_KEPT, false, "the file cannot be read: %s",
                   sqlite3_errmsg(audit->db));
}

static sqlite3_stmt *prepare(const struct audit *audit, const char *query)
{
    sqlite3_stmt *rows = NULL;
    if (sqlite3_prepare_v2(audit->db, query, -1, &rows, NULL) != SQLITE_OK)
        report_unreadable(audit);
    return rows;
}

// After the last row the statement is gone.
static bool next_row(const struct audit *audit, sqlite3_stmt *rows)
{
    if (sqlite3_step(rows) == SQLITE_ROW)
        return true;
    if (sqlite3_finalize(rows) != SQLITE_OK)
        report_unreadable(audit);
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

static void give_market_fee(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    sqlite3_result_int64(call, stakes_market_fee(sqlite3_value_int64(values[0])));
}

static void give_prize(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    const char *contest = (const char *)sqlite3_value_text(values[0]);
    sqlite3_result_int64(call,
                         stakes_prize(contest ? contest : "", sqlite3_value_int64(values[1])));
}

static void check_invariants(const struct audit *audit)
{
    sqlite3 *db = audit->db;
    sqlite3_create_function(db, "market_fee", 1, SQLITE_UTF8, NULL, give_market_fee, NULL, NULL);
    sqlite3_create_function(db, "prize", 2, SQLITE_UTF8, NULL, give_prize, NULL, NULL);
    if (sqlite3_exec(db, digest, NULL, NULL, NULL) != SQLITE_OK)
        report_unreadable(audit);
    for (size_t i = 0; i < ARRAY_LENGTH(invariants); i++)
        check_invariant(audit, invariants[i].promise, invariants[i].query);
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
        int64_t possible = bot->history.possible[i];
        findings_check(audit->findings, PROMISE_ONCE, stored <= possible,
                       "%s: the file has %" PRId64 " of %s, and %s accounts for at most %" PRId64,
                       bot->name, stored, move->trace, move->type, possible);
    }
}

static void check_events(const struct audit *audit, const struct bot *bot, int64_t player)
{
    json_t *missing = json_copy(bot->history.receipts);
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
        loft_history_receipt(receipt, last_day, kind, column_text(rows, 2));
        json_object_del(missing, receipt);
        json_object_set_new(counts, kind, json_integer(integer_at(counts, kind) + 1));
    }

    const char *receipt;
    const json_t *day;
    json_object_foreach (bot->history.receipts, receipt, day) {
        if (json_integer_value(day) > last_day - DAYS_KEPT)
            findings_check(audit->findings, PROMISE_KEPT, !json_object_get(missing, receipt),
                           "%s: saw %s, which is not in the file", bot->name, receipt);
    }
    check_traces(audit, bot, counts);
    json_decref(missing);
    json_decref(counts);
}

// Each bird that the bot last saw in its loft is there in the file, unless the loft was told that
// it has gone to another keeper.
static void check_holdings(const struct audit *audit, const struct bot *bot, int64_t player)
{
    json_t *birds = value_at(bot->tabs[0].state, "birds");
    sqlite3_stmt *query = prepare(
        audit, "SELECT 1 WHERE EXISTS (SELECT 1 FROM birds WHERE id = ?2 AND player_id = ?1)"
               " OR (SELECT day FROM lofts WHERE player_id = ?1) > ?3"
               " OR EXISTS (SELECT 1 FROM events WHERE player_id = ?1 AND bird_id = ?2"
               "            AND kind IN ('market_sold', 'adopted'))");
    sqlite3_bind_int64(query, 1, player);
    sqlite3_bind_int64(query, 3, integer_at(bot->tabs[0].state, "loft.day") + DAYS_KEPT - 1);
    const char *id;
    const json_t *bird;
    json_object_foreach (birds, id, bird) {
        sqlite3_bind_text(query, 2, id, -1, SQLITE_STATIC);
        findings_check(audit->findings, PROMISE_OWNER, sqlite3_step(query) == SQLITE_ROW,
                       "%s: has bird %s, which the file gives to another or to none", bot->name,
                       id);
        sqlite3_reset(query);
    }
    sqlite3_finalize(query);
}

void audit_file(const char *path, struct bot_group *group)
{
    struct audit audit = {.findings = &group->findings, .clients = json_object()};
    sqlite3_open_v2(path, &audit.db, SQLITE_OPEN_READONLY, NULL);
    sqlite3_exec(audit.db, "PRAGMA temp_store = MEMORY; BEGIN", NULL, NULL, NULL);
    check_invariants(&audit);

    read_clients(&audit);
    for (const struct bot *bot = group->bots; bot; bot = bot->next) {
        int64_t player = check_last_ids(&audit, bot);
        if (!player)
            continue;
        check_events(&audit, bot, player);
        check_holdings(&audit, bot, player);
    }
    json_decref(audit.clients);
    sqlite3_close(audit.db);
}
