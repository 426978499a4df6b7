#include "realm/realm.h"

#include "base/clocks.h"
#include "base/log.h"
#include "base/memory.h"
#include "realm/realm_private.h"

#include <assert.h>

enum { CHAT_BURST_LINES = 5, NOTE_MAIL_SECONDS = 3600 };

// Each line goes to every listener, so the whole realm may say only as much as a few keepers could.
// An address has only a part of that, and its burst lets each of a class say hello.
enum { CHAT_VOICES = 10, ADDRESS_VOICES = 3, ADDRESS_BURST_LINES = 40 };

// Two keepers can pass a cheap bird back and forth for nothing, and each sale adds rows that last.
enum { PURCHASES_BURST = 100, PURCHASES_PER_HOUR = 10 };

static bool correct_date(struct store *store, struct realm_row *row, struct machine_time now,
                         struct refusal *refusal)
{
    struct utc saved = utc_of(row->wall_ms / 1000, "%FT%TZ");
    if (!realm_clock_correct_date(row, now))
        return true;
    LOG(LOG_WARNING, "clock_reset", "saved", saved.text, "message",
        "The saved date is over a week ahead, so it is reset and this downtime is not counted.");
    return store_commit(store, row) ||
           refuse(refusal, "bad_database", "cannot save the realm: %s", store_error(store));
}

struct realm *realm_open(const struct realm_settings *settings, const struct realm_host *host,
                         struct refusal *refusal)
{
    struct realm_row row;
    struct store *store = store_open(settings->database_path, settings->if_missing, &row, refusal);
    if (!store)
        return NULL;
    if (settings->time_scale > 0 && !correct_date(store, &row, host->now(host->context), refusal)) {
        store_close(store);
        return NULL;
    }

    int64_t lines = settings->chat_lines_per_minute;
    struct realm *realm = memory_new(sizeof *realm);
    *realm = (struct realm){
        .host = *host,
        .store = store,
        .row = row,
        .clock = realm_clock_resume(&row, settings->time_scale, host->now(host->context)),
        .budgets = budgets_of(settings->commands_per_second, &realm->host),
        .limits.chat.rate = rate_of(lines, 60, CHAT_BURST_LINES),
        .limits.address_chat.rate = rate_of(ADDRESS_VOICES * lines, 60, ADDRESS_BURST_LINES),
        .limits.note_mail.rate = rate_of(1, NOTE_MAIL_SECONDS, 1),
        .realm_chat.rate =
            rate_of(CHAT_VOICES * lines, 60, (int64_t)CHAT_VOICES * CHAT_BURST_LINES),
        .limits.purchases.rate =
            rate_of(settings->commands_per_second ? PURCHASES_PER_HOUR : 0, 3600, PURCHASES_BURST),
        .market_from_day = settings->market_from_day,
        .defer_writes_from = settings->defer_writes_from,
    };
    settings_load(realm);
    if (settings->admission)
        setting_fix(realm, SETTING_ADMISSION, settings->admission);
    return realm;
}

void realm_close(struct realm *realm)
{
    assert(!realm->awake_lofts);
    settings_free(realm);
    budgets_free(&realm->budgets);
    throttle_free(&realm->limits.chat);
    throttle_free(&realm->limits.address_chat);
    throttle_free(&realm->limits.note_mail);
    throttle_free(&realm->realm_chat);
    throttle_free(&realm->limits.purchases);
    offer_index_free(&realm->offers);
    store_close(realm->store);
    free(realm);
}

bool realm_commit(struct realm *realm)
{
    if (!store_needs_commit(realm->store))
        return true;
    struct machine_time began = realm_machine_time(realm);
    realm_clock_save(&realm->clock, began, &realm->row);
    bool committed = store_commit(realm->store, &realm->row);
    histogram_add(&realm->metrics.commits, realm_machine_time(realm).steady_us - began.steady_us);
    return committed;
}

struct store *realm_store(const struct realm *realm)
{
    return realm->store;
}

struct metrics *realm_metrics(struct realm *realm)
{
    return &realm->metrics;
}

struct budgets *realm_budgets(struct realm *realm)
{
    return &realm->budgets;
}

struct command_limits *realm_limits(struct realm *realm)
{
    return &realm->limits;
}

const struct offer_index *realm_offers(const struct realm *realm)
{
    return &realm->offers;
}

const struct dice_key *realm_dice_key(const struct realm *realm)
{
    return &realm->row.dice_key;
}

int32_t realm_market_from_day(const struct realm *realm)
{
    return realm->market_from_day;
}

void realm_set_edition(struct realm *realm, const char *edition)
{
    snprintf(realm->edition, sizeof realm->edition, "%s", edition);
}

const char *realm_tag(const struct realm *realm)
{
    return realm->row.tag;
}

struct machine_time realm_machine_time(const struct realm *realm)
{
    return realm->host.now(realm->host.context);
}

int64_t realm_unix_time(const struct realm *realm)
{
    return realm_machine_time(realm).wall_ms / 1000;
}

int64_t realm_uptime_s(const struct realm *realm)
{
    return (realm_machine_time(realm).steady_us - realm->clock.start.steady_us) / 1000000;
}

int64_t realm_game_ms(const struct realm *realm)
{
    return realm_clock_game_ms(&realm->clock, realm_machine_time(realm));
}

int64_t realm_real_ms_until(const struct realm *realm, int64_t due_ms, int64_t least_ms)
{
    int64_t real_ms = (due_ms - realm_game_ms(realm) - 1) / realm->clock.time_scale + 1;
    return real_ms > least_ms ? real_ms : least_ms;
}
