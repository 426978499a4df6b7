// The console's overview: the realm's totals over time, and the server's health.

#include "admin/handlers.h"
#include "realm/operations/activity.h"

enum { SHOWN_HOURS = 7 * DAY_HOURS, SHOWN_DAYS = 90 };

// The last `count` periods up to the present one, with what is not saved yet. Returns the Unix time
// at which the first begins.
static int64_t read_periods(const struct admin_call *call, int hours_each, int count,
                            struct totals *periods)
{
    int64_t present = realm_unix_time(call->realm) / HOUR_SECONDS / hours_each;
    int64_t first = present - count + 1;
    statistics_read_totals(call->store, first * hours_each, hours_each, count, periods);

    const struct activity_recorder *activity = activity_of(call->realm);
    int64_t unsaved = activity->hour / hours_each;
    if (unsaved >= first && unsaved <= present)
        totals_add(&periods[unsaved - first], activity->unsaved);
    totals_add(&periods[count - 1],
               (struct totals){.most_online = realm_metrics(call->realm)->players_online});
    return first * hours_each * HOUR_SECONDS;
}

static void put_hours(const struct admin_call *call)
{
    struct totals hours[SHOWN_HOURS] = {0};
    int64_t begins_at = read_periods(call, 1, SHOWN_HOURS, hours);
    cJSON *list = json_put_array(call->result, "hours");
    for (int64_t i = 0; i < SHOWN_HOURS; i++) {
        cJSON *hour = json_append_object(list);
        json_put_integer(hour, "begins_at", begins_at + i * HOUR_SECONDS);
        json_put_integer(hour, "most_online", hours[i].most_online);
    }
}

static void put_days(const struct admin_call *call)
{
    struct totals days[SHOWN_DAYS] = {0};
    int64_t joined[SHOWN_DAYS];
    int64_t begins_at = read_periods(call, DAY_HOURS, SHOWN_DAYS, days);
    statistics_read_accounts(call->store, begins_at / DAY_SECONDS, SHOWN_DAYS, joined);
    cJSON *list = json_put_array(call->result, "days");
    for (int64_t i = 0; i < SHOWN_DAYS; i++) {
        cJSON *day = json_append_object(list);
        json_put_integer(day, "begins_at", begins_at + i * DAY_SECONDS);
        json_put_integer(day, "active", days[i].visits);
        json_put_integer(day, "joined", joined[i]);
        json_put_integer(day, "coins_made", days[i].coins_made);
        json_put_integer(day, "coins_sunk", days[i].coins_sunk);
    }
}

static void put_retention(const struct admin_call *call)
{
    struct retention days[RETENTION_DAYS] = {0};
    int64_t today = realm_unix_time(call->realm) / DAY_SECONDS;
    statistics_read_retention(call->store, today - SHOWN_DAYS + 1, today, days);
    cJSON *list = json_put_array(call->result, "retention");
    for (int i = 0; i < RETENTION_DAYS && days[i].accounts > 0; i++) {
        cJSON *day = json_append_object(list);
        json_put_integer(day, "days_later", i + 1);
        json_put_integer(day, "accounts", days[i].accounts);
        json_put_integer(day, "came", days[i].came);
    }
}

static void put_job(cJSON *health, const char *name, int64_t succeeded_at, bool is_failing)
{
    cJSON *job = json_put_object(health, name);
    json_put_integer(job, "succeeded_at", succeeded_at);
    json_put_boolean(job, "failing", is_failing);
}

static void put_health(const struct admin_call *call)
{
    call->context->refresh_metrics(call->context->daemon);
    const struct metrics *metrics = realm_metrics(call->realm);
    cJSON *health = json_put_object(call->result, "health");
    json_put_integer(health, "uptime_s", realm_uptime_s(call->realm));
    json_put_integer(health, "commit_p99_us", histogram_p99_us(&metrics->commits));
    json_put_integer(health, "loop_lag_p99_us", histogram_p99_us(&metrics->loop_lag));
    json_put_integer(health, "database_bytes", metrics->database_bytes + metrics->wal_bytes);
    json_put_integer(health, "lofts_set_aside", metrics->lofts_set_aside);
    json_put_integer(health, "disk_bytes", metrics->disk_bytes);
    json_put_integer(health, "disk_free_bytes", metrics->disk_free_bytes);
    json_put_integer(health, "backup_interval_s", metrics->backup_interval_s);
    put_job(health, "backup", metrics->last_backup_at, metrics->backup_is_failing);
    if (metrics->has_backup_command)
        put_job(health, "backup_command", metrics->last_backup_command_at,
                metrics->backup_command_is_failing);
}

bool handle_admin_overview(struct admin_call *call)
{
    call->result = cJSON_CreateObject();
    json_put_integer(call->result, "now", realm_unix_time(call->realm));
    json_put_integer(call->result, "accounts", players_count(call->store));
    json_put_integer(call->result, "online", realm_metrics(call->realm)->players_online);
    put_hours(call);
    put_days(call);
    put_retention(call);
    put_health(call);
    return true;
}
