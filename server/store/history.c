#include "store/history.h"

#include "base/array.h"
#include "game/core/calendar.h"
#include "store/former_birds.h"
#include "store/market.h"
#include "store/moderation/animal_names.h"
#include "store/sql.h"

enum { KEPT_DAYS = 2 * YEAR_DAYS, TRIM_EVERY_DAYS = MONTH_DAYS };

// A loft that is online lives its 720 days in 24 hours, which is too soon to forget what an admin
// may have to look into.
enum { EVIDENCE_KEPT_S = 90 * 24 * 60 * 60 };

// Of each table in one step, so that dropping a long past holds nobody up.
enum { TRIMMED_ROWS_MAX = 1000 };

// A loft can enter each of the five contests once before its day's fees start to share a row.
enum { REFUNDABLE_ROWS_A_DAY = 5, RECENT_ROWS = 100 };

static void append_event(struct store *store, int64_t player_id, const struct event *event,
                         int64_t unix_time)
{
    const struct event_meaning *meaning = &event_meanings[event->kind];
    sql_defer(
        store, player_id, 0,
        "INSERT INTO events (player_id, id, happened_at, day, kind, away, mail, bird_id, name,"
        " breed, detail, amount, place, keeper_id, is_cross, news_number)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        sql_integer(player_id), sql_integer(++store->last_entry_id), sql_integer(unix_time),
        sql_integer(event->day), sql_text(meaning->kind), sql_integer(event->away),
        sql_integer(meaning->mail), sql_id(event->bird), sql_text(event->name),
        event->bird ? sql_text(breeds[event->breed].id) : SQL_NULL, sql_text(event->detail),
        meaning->amount ? sql_integer(event->amount) : SQL_NULL, sql_id(event->place),
        sql_id(event->keeper_id), sql_integer(event->is_cross), sql_id(event->news_number));
}

#define INSERT_PAYMENT(id)                                                                         \
    "INSERT INTO ledger (player_id, id, happened_at, day, amount, reason)"                         \
    " VALUES (?1, " id ", ?3, ?4, ?5, ?6)"

// The latest row of the payment's day and reason, if that day has all of those that it may.
#define SHARED_OR_NEW_ID                                                                           \
    "(SELECT iif(count(*) >= ?7, max(id), ?2) FROM (SELECT id, day, reason FROM ledger"            \
    " WHERE player_id = ?1 ORDER BY id DESC LIMIT ?8) WHERE day = ?4 AND reason = ?6)"

static void append_payment(struct store *store, int64_t player_id, const struct payment *payment,
                           int64_t unix_time)
{
    static const char plain[] = INSERT_PAYMENT("?2");
    static const char shared[] =
        INSERT_PAYMENT(SHARED_OR_NEW_ID) " ON CONFLICT DO UPDATE SET amount = amount + ?5";
    sql_defer(store, player_id, 0, payment->refundable ? shared : plain, sql_integer(player_id),
              sql_integer(++store->last_entry_id), sql_integer(unix_time),
              sql_integer(payment->day), sql_integer(payment->amount), sql_text(payment->reason),
              sql_integer(REFUNDABLE_ROWS_A_DAY), sql_integer(RECENT_ROWS));
}

// Of the ledger's rows, given the time that evidence is kept from as ?3.
#define MAY_FOLD "NOT (reason = 'grant' AND happened_at >= ?3)"

#define OLDEST_OF(table, condition)                                                                \
    "SELECT id, day FROM " table " WHERE player_id = ?1 AND id > 0 AND " condition                 \
    " ORDER BY id LIMIT ?2"

// What may be dropped of one loft's past.
struct expiry {
    int64_t player_id;
    int32_t last_day;
    int64_t evidence_kept_from; // Unix time
};

// Days rise with ids, so it reads only the rows that are to go, and one more. 0 if none is to go.
static int64_t last_id_to_trim(struct store *store, const char *oldest, struct expiry expiry)
{
    int64_t id = 0;
    sqlite3_stmt *rows =
        sql_loft_query(store, SQL_MAY_TRAIL, oldest, sql_integer(expiry.player_id),
                       sql_integer(TRIMMED_ROWS_MAX), sql_integer(expiry.evidence_kept_from));
    while (sql_next_row(store, rows) && sqlite3_column_int(rows, 1) <= expiry.last_day)
        id = sqlite3_column_int64(rows, 0);
    sqlite3_reset(rows);
    return id;
}

static void fold_ledger(struct store *store, struct expiry expiry, int64_t last_id)
{
    struct sql_value player = sql_integer(expiry.player_id), id = sql_integer(last_id);
    struct sql_value kept_from = sql_integer(expiry.evidence_kept_from);
    sql_loft_write(store, SQL_MAY_TRAIL,
                   "REPLACE INTO ledger (player_id, id, happened_at, day, amount, reason)"
                   " SELECT player_id, 0, max(happened_at), ?4, sum(amount), 'opening_balance'"
                   " FROM ledger WHERE player_id = ?1 AND id <= ?2 AND " MAY_FOLD
                   " GROUP BY player_id",
                   player, id, kept_from, sql_integer(expiry.last_day));
    sql_loft_write(store, SQL_MAY_TRAIL,
                   "DELETE FROM ledger WHERE player_id = ?1 AND id BETWEEN 1 AND ?2 AND " MAY_FOLD,
                   player, id, kept_from);
}

#define ARCHIVED_COLUMNS                                                                           \
    "player_id, id, happened_at, day, kind, away, bird_id, name, breed, detail, amount, keeper_id"

static void trim_events(struct store *store, struct expiry expiry, int64_t last_id)
{
    struct sql_value player = sql_integer(expiry.player_id), id = sql_integer(last_id);
    struct sql_value kept_from = sql_integer(expiry.evidence_kept_from);
    sql_loft_write(store, SQL_MAY_TRAIL,
                   "DELETE FROM archived_events WHERE player_id = ?1 AND happened_at < ?2 AND id IN"
                   " (SELECT id FROM archived_events WHERE player_id = ?1 ORDER BY id LIMIT ?3)",
                   player, kept_from, sql_integer(TRIMMED_ROWS_MAX));
    sql_loft_write(store, SQL_MAY_TRAIL,
                   "REPLACE INTO archived_events (" ARCHIVED_COLUMNS ") SELECT " ARCHIVED_COLUMNS
                   " FROM events WHERE player_id = ? AND id <= ? AND happened_at >= ?"
                   " AND (keeper_id NOT NULL OR kind IN ('granted', 'sold', 'ringed_kept'))",
                   player, id, kept_from);
    sql_loft_write(store, SQL_MAY_TRAIL, "DELETE FROM events WHERE player_id = ? AND id <= ?",
                   player, id);
}

// What is too old goes a month at a time. Pending writes only add newer rows, and need not come
// first.
static void trim(struct store *store, int64_t player_id, int32_t today, int64_t unix_time)
{
    struct expiry expiry = {player_id, today - today % TRIM_EVERY_DAYS - KEPT_DAYS,
                            unix_time - EVIDENCE_KEPT_S};
    int64_t last_event = last_id_to_trim(store, OLDEST_OF("events", "true"), expiry);
    if (last_event)
        trim_events(store, expiry, last_event);
    int64_t last_payment = last_id_to_trim(store, OLDEST_OF("ledger", MAY_FOLD), expiry);
    if (last_payment)
        fold_ledger(store, expiry, last_payment);
    if (last_event || last_payment)
        market_trim_deals(store, player_id, expiry.evidence_kept_from, TRIMMED_ROWS_MAX);
}

void history_append(struct store *store, int64_t player_id, const struct change *change,
                    int64_t unix_time)
{
    for (size_t i = 0; i < change->payment_count; i++)
        append_payment(store, player_id, &change->payments[i], unix_time);

    bool day_changed = false;
    for (size_t i = 0; i < change->event_count; i++) {
        const struct event *event = &change->events[i];
        if (event_meanings[event->kind].stored)
            append_event(store, player_id, event, unix_time);
        day_changed |= event->kind == EVENT_DAY;
    }
    if (day_changed && change->loft.day >= KEPT_DAYS + TRIM_EVERY_DAYS)
        trim(store, player_id, change->loft.day, unix_time);
}

// Runs a statement that ends in OVER_A_STEP, and tells whether it changed anything.
static bool drop_step(struct store *store, const char *statement, int64_t player_id)
{
    sql_loft_write(store, player_id, statement, sql_integer(player_id),
                   sql_integer(TRIMMED_ROWS_MAX));
    return !store->error[0] && sqlite3_changes(store->db) > 0;
}

// A step's worth of the rows, if there are more than that.
#define OVER_A_STEP(rows) OVER_A_STEP_BY("id", rows)
#define OVER_A_STEP_BY(key, rows)                                                                  \
    " " key " IN (SELECT " key " FROM " rows " LIMIT iif(EXISTS (SELECT 1 FROM " rows              \
    " LIMIT 1 OFFSET ?2), ?2, 0))"

static bool drop_departed_birds(struct store *store, int64_t player_id)
{
    int64_t after_id = sql_only_integer(
        store, sql_loft_query(store, player_id,
                              "SELECT id FROM birds WHERE player_id = ? AND departed_on_day > 0"
                              " ORDER BY +id DESC LIMIT 1 OFFSET ?",
                              sql_integer(player_id), sql_integer(TRIMMED_ROWS_MAX)));
    if (!after_id)
        return false;
    former_birds_keep(store, player_id, after_id);
    sql_loft_write(store, player_id,
                   "DELETE FROM birds WHERE player_id = ? AND departed_on_day > 0 AND +id > ?",
                   sql_integer(player_id), sql_integer(after_id));
    return !store->error[0];
}

// The ledger comes first: once it has folded, `loftd check` no longer holds it against the deals.
bool history_shorten(struct store *store, int64_t player_id)
{
    static const char *const steps[] = {
        "DELETE FROM events WHERE player_id = ?1 AND" OVER_A_STEP(
            "events WHERE player_id = ?1 ORDER BY id"),
        "DELETE FROM archived_events WHERE player_id = ?1 AND" OVER_A_STEP(
            "archived_events WHERE player_id = ?1 ORDER BY id"),
        "DELETE FROM bird_notes WHERE player_id = ?1 AND" OVER_A_STEP_BY(
            "bird", "bird_notes WHERE player_id = ?1"),
        "DELETE FROM drawn_birds WHERE" OVER_A_STEP("drawn_birds WHERE player_id = ?1 ORDER BY id"),
        "UPDATE deals SET seller_id = NULL WHERE" OVER_A_STEP("deals WHERE seller_id = ?1"),
        "UPDATE deals SET buyer_id = NULL WHERE" OVER_A_STEP("deals WHERE buyer_id = ?1"),
    };
    int64_t last_id = sql_only_integer(
        store,
        sql_loft_query(store, player_id,
                       "SELECT id FROM ledger WHERE player_id = ? ORDER BY id LIMIT 1 OFFSET ?",
                       sql_integer(player_id), sql_integer(TRIMMED_ROWS_MAX)));
    if (last_id) {
        fold_ledger(store, (struct expiry){player_id, .evidence_kept_from = INT64_MAX}, last_id);
        return true;
    }
    for (size_t i = 0; i < ARRAY_LENGTH(steps); i++) {
        if (drop_step(store, steps[i], player_id))
            return true;
    }
    return drop_departed_birds(store, player_id);
}

// Days rise with ids, so the search can end at the last event of `after_day`.
#define PAGE_OF(events, condition)                                                                 \
    "SELECT events.id, kind, day, away, bird_id, breed, " SQL_EVENT_NAME ","                       \
    " detail, amount, place, players.id, players.name, is_cross FROM " events                      \
    " LEFT JOIN players ON players.id = keeper_id AND banned_for IS NULL"                          \
    " WHERE player_id = ?1 AND events.id < ?2 AND events.id > coalesce((SELECT id FROM events"     \
    "   WHERE ?3 > 0 AND player_id = ?1 AND day <= ?3 ORDER BY id DESC LIMIT 1), 0)"               \
    " AND away >= ?4 AND " condition " ORDER BY events.id DESC LIMIT ?5"

bool history_read(struct store *store, int64_t player_id, struct journal_query query,
                  journal_reader *reader, void *context)
{
    static const char mail[] = PAGE_OF("events INDEXED BY mail", "mail");
    static const char journal[] = PAGE_OF("events", "kind <> 'day'");
    static const char news[] = PAGE_OF("events", "news_number");
    int limit = JOURNAL_PAGE_ENTRIES + 1;
    const char *statement = query.only_mail ? mail : journal;
    if (query.latest_news > 0) {
        statement = news;
        limit = query.latest_news < limit ? query.latest_news : limit;
    }
    sqlite3_stmt *rows = sql_loft_query(store, player_id, statement, sql_integer(player_id),
                                        sql_integer(query.before), sql_integer(query.after_day),
                                        sql_integer(query.only_away), sql_integer(limit));

    int count = 0;
    while (sql_next_row(store, rows)) {
        if (++count > JOURNAL_PAGE_ENTRIES)
            continue;
        struct event event = {
            .kind = (enum event_kind)sql_column_word(store, rows, 1, &event_kind_words),
            .day = sqlite3_column_int(rows, 2),
            .away = sqlite3_column_int(rows, 3),
            .bird = sqlite3_column_int64(rows, 4),
            .breed = sql_column_word(store, rows, 5, &breed_words),
            .name = sql_column_text(rows, 6),
            .detail = sql_column_text(rows, 7),
            .amount = sqlite3_column_int64(rows, 8),
            .place = sqlite3_column_int(rows, 9),
            .keeper_id = sqlite3_column_int64(rows, 10),
            .keeper = sql_column_text(rows, 11),
            .is_cross = sqlite3_column_int(rows, 12),
        };
        reader(context, sqlite3_column_int64(rows, 0), &event);
    }
    return count > JOURNAL_PAGE_ENTRIES;
}
