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

// By moves_index. The bots then leave these out on both daemons, which so do the same work.
static bool baseline_lacks[MOVES_MAX];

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
    for (size_t i = 0; i < moves_count(); i++)
        play->group->moves[i].left_out = baseline_lacks[i];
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

// Write-back goes on all the while, and is no further behind at the end than after the warm-up.
static void measure(struct play *play, const struct server *server, double seconds,
                    struct figures *figures)
{
    struct play_record *record = &play->record;
    clear_record(record);
    double server_s = server_cpu_seconds(server), own_s = stopwatch_cpu_seconds(0);
    double written = server_written_bytes(server);
    stopwatch_wait(seconds);
    if (record->waits_ms.count == 0 || record->day_lags_ms.count == 0)
        errx(EXIT_FAILURE, "no reply or no day change came: play for longer");

    figures->play.busy_percent = 100 * (server_cpu_seconds(server) - server_s) / seconds;
    figures->play.own_percent = 100 * (stopwatch_cpu_seconds(0) - own_s) / seconds;
    figures->play.written_mb_per_second = (server_written_bytes(server) - written) / 1e6 / seconds;
    figures->play.memory_mib = server_memory_mib(server);
    figures->play.p50_ms = series_quantile(&record->waits_ms, 0, 1, 0.5);
    figures->play.p99_ms = series_quantile(&record->waits_ms, 0, 1, 0.99);
    figures->play.worst_ms = series_quantile(&record->waits_ms, 0, 1, 1);
    figures->play.latest_day_ms =
        series_quantile(&record->day_lags_ms, 0, 1, 1) - play->least_lag_ms;
    figures->play.replies_per_second = (double)record->waits_ms.count / seconds;
    figures->play.updates_per_second = (double)record->updates / seconds;
    figures->play.broadcasts_per_second = (double)record->broadcasts / seconds;
    figures->play.days_per_second = (double)record->day_lags_ms.count / seconds;
    if (!server->is_baseline)
        figures->play.lag_s = (double)server_run_sql(server, "SELECT seconds FROM admin_lag");
}

static bool judge(const struct bot_group *group, struct figures *figures)
{
    figures->play.moves_known = figures->play.moves_made = 0;
    for (size_t i = 0; i < moves_count(); i++) {
        figures->play.moves_known += !group->moves[i].left_out;
        figures->play.moves_made += group->moves[i].accepted > 0;
    }
    bool all_well = findings_failures(&group->findings) == 0;
    if (!all_well)
        findings_print(&group->findings, stdout);
    return all_well;
}

// Asks for each kind of command with a field that none has, so that nothing takes effect.
static void on_probe(void *owner, struct delivery message)
{
    struct client *client = owner;
    if (delivery_has(message, "\"type\":\"reply\""))
        baseline_lacks[client->id++] = delivery_has(message, "\"unknown_command\"");
    else if (!delivery_has(message, "\"type\":\"snapshot\""))
        return;
    if ((size_t)client->id == moves_count())
        return;
    char text[96];
    snprintf(text, sizeof text, "{\"id\":1,\"type\":\"%s\",\"probe\":0}",
             moves_at((size_t)client->id)->type);
    raw_socket_send(client->raw_socket, text, strlen(text), false);
}

static void find_what_baseline_lacks(const struct client_pool *pool)
{
    struct client client = pool->clients[0];
    client_open(&client, NULL, on_probe);
    stopwatch_await(&client.id, (int64_t)moves_count(), "a refusal");
    raw_socket_close(client.raw_socket);
}

bool play_run(struct client_pool *pool, double seconds, struct figures *figures)
{
    if (pool->server->is_baseline)
        find_what_baseline_lacks(pool);
    // Static, since libuv holds on to the actors' timers.
    static struct play plays[2];
    struct play *play = &plays[pool->server->is_baseline];
    play->least_lag_ms = INFINITY;
    raw_socket_ask(
        (struct raw_socket_request){pool->server->port, "/api/catalog", "", on_catalog, play},
        NULL);
    stopwatch_await(&play->catalogs, 1, "the catalog");
    play->actors = memory_new((size_t)pool->count * sizeof *play->actors);
    pool->context = play;
    pool->connect = connect_bot;
    client_pool_join(pool, pool->count);

    set_pace(play, pool, true);
    stopwatch_wait(WARM_UP_S);
    set_pace(play, pool, false);
    stopwatch_wait(1);
    measure(play, pool->server, seconds, figures);

    for (int64_t i = 0; i < pool->count; i++)
        uv_timer_stop(&play->actors[i].timer);
    if (pool->server->is_baseline) // which rightly refuses arguments that are newer than it is
        play->group->findings.of[PROMISE_REPLIES] = (struct verdict){0};
    return judge(play->group, figures);
}
