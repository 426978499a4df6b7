#include "store/history.h"

#include "game/loft/calendar.h"
#include "store/sql.h"
#include "store/trade.h"

enum { KEPT_DAYS = 2 * YEAR_DAYS, TRIM_EVERY_DAYS = MONTH_DAYS };

static void append_event(struct store *store, int64_t player_id, const struct event *event,
                         int64_t unix_time)
{
    const struct event_meaning *meaning = &event_meanings[event->kind];
    sql_write(
        store,
        "INSERT INTO events (player_id, id, happened_at, day, kind, away, mail, bird_id, name,"
        " breed, detail, amount, place, keeper_id)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        sql_integer(player_id), sql_integer(++store->last_entry_id), sql_integer(unix_time),
        sql_integer(event->day), sql_text(meaning->kind), sql_integer(event->away),
        sql_integer(meaning->mail), sql_id(event->bird), sql_text(event->name),
        event->bird ? sql_text(breeds[event->breed].id) : SQL_NULL, sql_text(event->detail),
        meaning->amount ? sql_integer(event->amount) : SQL_NULL, sql_id(event->place),
        sql_id(event->keeper_id));
}

static void append_payment(struct store *store, int64_t player_id, const struct payment *payment,
                           int64_t unix_time)
{
    sql_write(store,
              "INSERT INTO ledger (player_id, id, happened_at, day, amount, reason)"
              " VALUES (?, ?, ?, ?, ?, ?)",
              sql_integer(player_id), sql_integer(++store->last_entry_id), sql_integer(unix_time),
              sql_integer(payment->day), sql_integer(payment->amount), sql_text(payment->reason));
}

static void trim(struct store *store, int64_t player_id, int32_t last_day_dropped,
                 int64_t unix_time)
{
    struct sql_value player = sql_integer(player_id);
    struct sql_value day = sql_integer(last_day_dropped);
    sql_write(store, "DELETE FROM events WHERE player_id = ? AND day <= ?", player, day);
    sql_write(store,
              "REPLACE INTO ledger (player_id, id, happened_at, day, amount, reason)"
              " SELECT player_id, 0, max(happened_at), ?2, sum(amount), 'opening_balance'"
              " FROM ledger WHERE player_id = ?1 AND day <= ?2 GROUP BY player_id",
              player, day);
    sql_write(store, "DELETE FROM ledger WHERE player_id = ? AND day <= ? AND id > 0", player, day);
    trade_trim_deals(store, player_id, unix_time);
}

void history_append(struct store *store, int64_t player_id, const struct change *change,
                    int64_t unix_time)
{
    for (size_t i = 0; i < change->payment_count; i++)
        append_payment(store, player_id, &change->payments[i], unix_time);

    for (size_t i = 0; i < change->event_count; i++) {
        const struct event *event = &change->events[i];
        if (event_meanings[event->kind].stored)
            append_event(store, player_id, event, unix_time);
        if (event->kind == EVENT_DAY && event->day > KEPT_DAYS && event->day % TRIM_EVERY_DAYS == 0)
            trim(store, player_id, event->day - KEPT_DAYS, unix_time);
    }
}

// Days rise with ids, so the search can end at the last event of `after_day`.
#define PAGE_OF(events, condition)                                                                 \
    "SELECT events.id, kind, day, away, bird_id, breed, events.name, detail, amount, place,"       \
    " players.id, players.name FROM " events " LEFT JOIN players ON players.id = keeper_id"        \
    " WHERE player_id = ?1 AND events.id < ?2 AND events.id > coalesce((SELECT id FROM events"     \
    "   WHERE ?3 > 0 AND player_id = ?1 AND day <= ?3 ORDER BY id DESC LIMIT 1), 0)"               \
    " AND away >= ?4 AND " condition " ORDER BY events.id DESC LIMIT ?5"

bool history_read(struct store *store, int64_t player_id, struct journal_query query,
                  journal_reader *reader, void *context)
{
    static const char mail[] = PAGE_OF("events INDEXED BY mail", "mail");
    static const char journal[] = PAGE_OF("events", "kind <> 'day'");
    sqlite3_stmt *rows =
        sql_query(store, query.only_mail ? mail : journal, sql_integer(player_id),
                  sql_integer(query.before), sql_integer(query.after_day),
                  sql_integer(query.only_away), sql_integer(JOURNAL_PAGE_ENTRIES + 1));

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
        };
        reader(context, sqlite3_column_int64(rows, 0), &event);
    }
    return count > JOURNAL_PAGE_ENTRIES;
}

char *history_export(struct store *store, int64_t player_id)
{
    static const char query[] =
        "SELECT json_object("
        " 'created_utc', (SELECT created_utc FROM admin_players WHERE id = ?1),"
        " 'past_birds', (SELECT json_group_array(json_object("
        "    'id', CAST(id AS TEXT), 'name', name, 'ring', ring, 'breed', breed, 'sex', sex,"
        "    'status', status, 'departed_on_day', departed_on_day))"
        "  FROM birds WHERE player_id = ?1 AND departed_on_day > 0),"
        " 'events', (SELECT json_group_array(json_object("
        "    'happened_utc', happened_utc, 'day', day, 'kind', kind, 'name', name,"
        "    'breed', breed, 'detail', detail, 'amount', amount))"
        "  FROM admin_events WHERE player_id = ?1),"
        " 'ledger', (SELECT json_group_array(json_object("
        "    'happened_utc', happened_utc, 'day', day, 'amount', amount, 'reason', reason))"
        "  FROM admin_ledger WHERE player_id = ?1),"
        " 'chat', (SELECT json_group_array(json_object('happened_utc', happened_utc, 'text', text))"
        "  FROM admin_chat WHERE player_id = ?1 AND kind = 'said'),"
        " 'ties', (SELECT json_group_array(json_object('keeper', name, 'relation', relation))"
        "  FROM ties JOIN players ON id = other_id WHERE player_id = ?1))";
    return sql_only_text(store, sql_query(store, query, sql_integer(player_id)));
}
