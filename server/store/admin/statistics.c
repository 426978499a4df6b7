#include "store/admin/statistics.h"

#include "store/sql.h"

static void count_in_cohort(struct store *store, int64_t joined_day, int64_t days_later)
{
    sql_write(store,
              "INSERT INTO cohorts (joined_day, days_later, players) VALUES (?, ?, 1)"
              " ON CONFLICT DO UPDATE SET players = players + 1",
              sql_integer(joined_day), sql_integer(days_later));
}

void statistics_count_account(struct store *store, int64_t unix_time)
{
    count_in_cohort(store, unix_time / DAY_SECONDS, 0);
}

void statistics_count_visit(struct store *store, int64_t player_id, int64_t unix_time)
{
    int64_t today = unix_time / DAY_SECONDS;
    struct sql_value player = sql_integer(player_id), day = sql_integer(today);
    if (sql_only_integer(
            store, sql_query(store, "SELECT 1 FROM visits WHERE player_id = ? AND utc_day = ?",
                             player, day)))
        return;
    int64_t created_at = sql_only_integer(
        store, sql_query(store, "SELECT created_at FROM players WHERE id = ?", player));

    sql_write(store, "INSERT INTO visits (player_id, utc_day) VALUES (?, ?)", player, day);
    statistics_add_to_hour(store, unix_time / HOUR_SECONDS, (struct totals){.visits = 1});
    int64_t joined_day = created_at / DAY_SECONDS;
    if (today > joined_day && today <= joined_day + RETENTION_DAYS)
        count_in_cohort(store, joined_day, today - joined_day);
}

void statistics_add_to_hour(struct store *store, int64_t hour, struct totals totals)
{
    sql_write(store,
              "INSERT INTO hourly_totals (utc_hour, most_online, visits, coins_made, coins_sunk)"
              " VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET"
              " most_online = max(most_online, ?2), visits = visits + ?3,"
              " coins_made = coins_made + ?4, coins_sunk = coins_sunk + ?5",
              sql_integer(hour), sql_integer(totals.most_online), sql_integer(totals.visits),
              sql_integer(totals.coins_made), sql_integer(totals.coins_sunk));
}

void totals_add(struct totals *totals, struct totals more)
{
    if (more.most_online > totals->most_online)
        totals->most_online = more.most_online;
    totals->visits += more.visits;
    totals->coins_made += more.coins_made;
    totals->coins_sunk += more.coins_sunk;
}

void statistics_read_totals(struct store *store, int64_t first_hour, int hours_each, int count,
                            struct totals *periods)
{
    sqlite3_stmt *rows =
        sql_query(store,
                  "SELECT (utc_hour - ?1) / ?2, most_online, visits, coins_made, coins_sunk"
                  " FROM hourly_totals WHERE utc_hour >= ?1 AND utc_hour < ?1 + ?2 * ?3",
                  sql_integer(first_hour), sql_integer(hours_each), sql_integer(count));
    while (sql_next_row(store, rows)) {
        struct totals hour = {sqlite3_column_int64(rows, 1), sqlite3_column_int64(rows, 2),
                              sqlite3_column_int64(rows, 3), sqlite3_column_int64(rows, 4)};
        int64_t index = sqlite3_column_int64(rows, 0);
        if (index >= 0 && index < count) // which a damaged page need not honour
            totals_add(&periods[index], hour);
    }
}

void statistics_read_accounts(struct store *store, int64_t first_day, int count, int64_t *accounts)
{
    for (int i = 0; i < count; i++)
        accounts[i] = sql_only_integer(
            store,
            sql_query(store, "SELECT players FROM cohorts WHERE joined_day = ? AND days_later = 0",
                      sql_integer(first_day + i)));
}

// Today is not over, so it would count too few. A cohort from before format 2 has no size.
void statistics_read_retention(struct store *store, int64_t first_day, int64_t today,
                               struct retention days[RETENTION_DAYS])
{
    for (int later = 1; later <= RETENTION_DAYS; later++) {
        sqlite3_stmt *row =
            sql_query(store,
                      "SELECT sum(joined.players), sum(came.players) FROM cohorts AS joined"
                      " LEFT JOIN cohorts AS came ON came.days_later = ?1 AND came.joined_day = "
                      "joined.joined_day"
                      " WHERE joined.days_later = 0 AND joined.joined_day >= ?2 AND "
                      "joined.joined_day < ?3 - ?1",
                      sql_integer(later), sql_integer(first_day), sql_integer(today));
        while (sql_next_row(store, row))
            days[later - 1] =
                (struct retention){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1)};
    }
}
