#include "bench/load/play.h"

#include "bench/load/stopwatch.h"

#include <stdlib.h>

enum { DAY_S = 120 };

static void print_figure(const char *title, double value, double target)
{
    printf("%-44s %9.2f", title, value);
    if (target > 0)
        printf("   target %-4g %s", target, value < target ? "met" : "MISSED");
    printf("\n");
}

static void measure_idle(const struct server *server)
{
    double seconds = settings_seconds(server->settings, 10);
    stopwatch_wait(1);
    double before_s = server_cpu_seconds(server);
    stopwatch_wait(seconds);
    print_figure("With nobody online, % of a core",
                 100 * (server_cpu_seconds(server) - before_s) / seconds, 0.1);
}

static bool measure_play(struct client_pool *pool)
{
    struct play_figures play = play_run(pool, settings_seconds(pool->server->settings, DAY_S));
    print_figure("In play, % of a core", play.busy_percent, 25);
    print_figure("  memory, MiB", play.memory_mib, 150);
    print_figure("  p99 of replies, ms", play.p99_ms, 10);
    print_figure("  median, ms", play.p50_ms, 0);
    print_figure("  worst, ms", play.worst_ms, 0);
    print_figure("  the latest day change, ms", play.latest_day_ms, 100);
    print_figure("  day changes a second", play.days_per_second, 0);
    print_figure("  replies a second", play.replies_per_second, 0);
    print_figure("  updates a second", play.updates_per_second, 0);
    print_figure("  broadcasts a second", play.broadcasts_per_second, 0);
    print_figure("  the generator's % of a core", play.own_percent, 0);
    printf("  %zu of the bots' %zu kinds of command were accepted\n", play.moves_made,
           play.moves_known);
    return play.all_well;
}

static void on_return(void *owner, struct delivery message)
{
    struct client *client = owner;
    if (message.length == 0 || client->joined)
        return;
    const char *away = client_expect_after(message, "\"kind\":\"away\"");
    struct delivery rest = {away, message.length - (size_t)(away - message.bytes), 0};
    client_expect(delivery_has(rest, "\"days\":6"), "six days", rest);
    client_joined(client, NULL); // play may have taken the bird that it would look for
}

static void come_back(struct client *client)
{
    client_open(client, NULL, on_return);
}

static void stop(struct client_pool *pool)
{
    child_signal(&pool->server->child, SIGTERM);
    client_pool_leave(pool);
    server_stop(pool->server, 0);
}

static void measure_restart(struct client_pool *pool)
{
    struct server *server = pool->server;
    stop(pool);
    server_run_sql(server, "UPDATE realm SET wall_ms = wall_ms - 3600 * 1000");

    double start_s = stopwatch_seconds();
    server_start(server);
    double listening_s = stopwatch_seconds();
    pool->connect = come_back;
    client_pool_join(pool, pool->count);
    print_figure("All back after an hour's stop, s", stopwatch_seconds() - start_s, 5);
    print_figure("  until it listened, s", listening_s - start_s, 0);
    print_figure("  the daemon's CPU, s", server_cpu_seconds(server), 0);
}

bool game_run(struct server *server)
{
    struct client_pool pool = {server, .count = server->settings->players};
    client_pool_load(&pool);
    server_prepare(server);
    server_start(server);
    if (settings_want(server->settings, "idle"))
        measure_idle(server);
    bool all_well = !settings_want(server->settings, "play") || measure_play(&pool);
    if (settings_want(server->settings, "restart"))
        measure_restart(&pool);
    stop(&pool);
    free(pool.clients);
    return all_well;
}
