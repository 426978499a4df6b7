#include "bench/load/play.h"

#include "base/memory.h"
#include "bench/load/stopwatch.h"
#include "soak/series.h"
#include "support/bots/bot.h"
#include "support/bots/habits.h"

#include <err.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    WARM_UP_S = 20,
    HURRY = 10, // how much faster they act meanwhile, to get flocks out and pets adopted
    CHAT_READ_BY_ONE_IN = 32, // the others are sent it, and do not parse it
};

static const struct span eager_pause_ms = {500, 1500};

struct actor {
    struct client *client;
    struct tab *tab;
    uv_timer_t timer;
};

struct play_record {
    int64_t updates, broadcasts;
    struct series waits_ms;
    struct series day_lags_ms; // from the realm's clock at each day's start to our own at its news
};

struct play {
    struct bot_group *group;
    int64_t catalogs; // 1 once the catalog has come
    struct actor *actors;
    struct rng rng;
    bool hurrying;
    double least_lag_ms; // from the realm's clock to our own; any more than this is delay
    struct play_record record;
};

static int64_t now_ms(void)
{
    return (int64_t)(stopwatch_seconds() * 1e3);
}

static void act(uv_timer_t *timer)
{
    struct actor *actor = timer->data;
    const char *command = tab_next(actor->tab);
    actor->client->due_s = stopwatch_seconds();
    raw_socket_send(actor->client->raw_socket, command, strlen(command), false);
}

static void act_after(struct play *play, struct actor *actor, struct span pause_ms)
{
    int64_t delay_ms = rng_within(&play->rng, pause_ms) / (play->hurrying ? HURRY : 1);
    uv_timer_start(&actor->timer, act, (uint64_t)delay_ms, 0);
}

static double number_after(struct delivery message, const char *key)
{
    return strtod(client_expect_after(message, key), NULL);
}

static void time_update(struct play *play, struct delivery update)
{
    double lag_ms = update.arrived_s * 1e3 - number_after(update, "\"realm_ms\":");
    play->least_lag_ms = fmin(play->least_lag_ms, lag_ms);
    play->record.updates++;
    if (delivery_has(update, "\"kind\":\"day\""))
        series_add(&play->record.day_lags_ms, lag_ms + number_after(update, "\"day_ms\":"));
}

static bool begins_with(struct delivery message, const char *opening)
{
    return message.length > strlen(opening) && memcmp(message.bytes, opening, strlen(opening)) == 0;
}

static void on_message(void *owner, struct delivery message)
{
    struct client *client = owner;
    struct play *play = client->pool->context;
    ptrdiff_t number = client - client->pool->clients;
    struct actor *actor = &play->actors[number];
    bool broadcast = begins_with(message, "{\"type\":\"broadcast\"");
    play->record.broadcasts += broadcast;
    bool chat = begins_with(message, "{\"type\":\"broadcast\",\"line\"");
    if (message.length == 0 || (chat && number % CHAT_READ_BY_ONE_IN != 0))
        return;

    tab_receive(actor->tab, message.bytes, message.length, now_ms());
    if (!client->joined) {
        client_joined(client, &message);
    } else if (begins_with(message, "{\"type\":\"update\"")) {
        time_update(play, message);
    } else if (!broadcast) {
        series_add(&play->record.waits_ms, (message.arrived_s - client->due_s) * 1e3);
        act_after(play, actor, tab_is_eager(actor->tab) ? eager_pause_ms : habits->pause_ms);
    }
}

static void connect_bot(struct client *client)
{
    struct play *play = client->pool->context;
    ptrdiff_t number = client - client->pool->clients;
    char name[BOT_NAME_BYTES];
    snprintf(name, sizeof name, "bot-%td", number);
    struct actor *actor = &play->actors[number];
    *actor = (struct actor){client, .tab = bot_new(play->group, name, (uint64_t)number)->tabs};
    uv_timer_init(uv_default_loop(), &actor->timer);
    actor->timer.data = actor;
    tab_connecting(actor->tab, now_ms());
    client_open(client, NULL, on_message);
}

static void on_catalog(void *owner, struct delivery catalog)
{
    struct play *play = owner;
    play->group = bot_group_new(catalog.bytes, catalog.length);
    client_expect(play->group, "the catalog", catalog);
    play->catalogs++;
}

// Afresh, so that they are spread evenly in time. One that awaits a reply goes on from that.
static void set_pace(struct play *play, const struct client_pool *pool, bool hurrying)
{
    play->hurrying = hurrying;
    struct span first_pause_ms = {0, (habits->pause_ms.least + habits->pause_ms.most) / 2};
    for (struct actor *actor = play->actors; actor < play->actors + pool->count; actor++) {
        if (tab_unanswered(actor->tab) == 0)
            act_after(play, actor, first_pause_ms);
    }
}

static void clear_record(struct play_record *record)
{
    free(record->waits_ms.values);
    free(record->day_lags_ms.values);
    *record = (struct play_record){0};
}

static struct play_figures measure(struct play *play, const struct server *server, double seconds)
{
    struct play_record *record = &play->record;
    clear_record(record);
    double server_s = server_cpu_seconds(server), own_s = stopwatch_cpu_seconds(0);
    stopwatch_wait(seconds);
    if (record->waits_ms.count == 0 || record->day_lags_ms.count == 0)
        errx(EXIT_FAILURE, "no reply or no day change came: play for longer");

    return (struct play_figures){
        .busy_percent = 100 * (server_cpu_seconds(server) - server_s) / seconds,
        .own_percent = 100 * (stopwatch_cpu_seconds(0) - own_s) / seconds,
        .memory_mib = server_memory_mib(server),
        .p50_ms = series_quantile(&record->waits_ms, 0, 1, 0.5),
        .p99_ms = series_quantile(&record->waits_ms, 0, 1, 0.99),
        .worst_ms = series_quantile(&record->waits_ms, 0, 1, 1),
        .latest_day_ms = series_quantile(&record->day_lags_ms, 0, 1, 1) - play->least_lag_ms,
        .replies_per_second = (double)record->waits_ms.count / seconds,
        .updates_per_second = (double)record->updates / seconds,
        .broadcasts_per_second = (double)record->broadcasts / seconds,
        .days_per_second = (double)record->day_lags_ms.count / seconds,
    };
}

static void judge(const struct bot_group *group, struct play_figures *figures)
{
    figures->moves_known = moves_count();
    for (size_t i = 0; i < figures->moves_known; i++)
        figures->moves_made += group->moves[i].accepted > 0;
    figures->all_well = findings_failures(&group->findings) == 0;
    if (!figures->all_well)
        findings_print(&group->findings, stdout);
}

struct play_figures play_run(struct client_pool *pool, double seconds)
{
    // Static, since libuv holds on to the actors' timers.
    static struct play play = {.least_lag_ms = INFINITY};
    raw_socket_ask(
        (struct raw_socket_request){pool->server->port, "/api/catalog", "", on_catalog, &play},
        NULL);
    stopwatch_await(&play.catalogs, 1, "the catalog");
    play.actors = memory_new((size_t)pool->count * sizeof *play.actors);
    pool->context = &play;
    pool->connect = connect_bot;
    client_pool_join(pool, pool->count);

    set_pace(&play, pool, true);
    stopwatch_wait(WARM_UP_S);
    set_pace(&play, pool, false);
    stopwatch_wait(1);
    struct play_figures figures = measure(&play, pool->server, seconds);
    judge(play.group, &figures);

    for (int64_t i = 0; i < pool->count; i++)
        uv_timer_stop(&play.actors[i].timer);
    return figures;
}
