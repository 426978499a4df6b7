#include "bench/load/play.h"

#include "bench/load/stopwatch.h"

#include <stdlib.h>

enum { DAY_S = 120 };

static double measure_idle(const struct server *server)
{
    double seconds = settings_seconds(server->settings, 10);
    stopwatch_wait(1);
    double before_s = server_cpu_seconds(server);
    stopwatch_wait(seconds);
    return 100 * (server_cpu_seconds(server) - before_s) / seconds;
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

static void measure_restart(struct client_pool *pool, struct figures *figures)
{
    struct server *server = pool->server;
    stop(pool);
    server_run_sql(server, "UPDATE realm SET wall_ms = wall_ms - 3600 * 1000");

    double start_s = stopwatch_seconds();
    server_start(server);
    double listening_s = stopwatch_seconds();
    pool->connect = come_back;
    client_pool_join(pool, pool->count);
    figures->restart.all_back_s = stopwatch_seconds() - start_s;
    figures->restart.listening_s = listening_s - start_s;
    server_write_back(server);
    figures->restart.cpu_s = server_cpu_seconds(server);
    figures->restart.written_mb = server_written_bytes(server) / 1e6;
}

bool game_run(struct server *server, struct figures *figures)
{
    const struct settings *settings = server->settings;
    struct client_pool pool = {server, .count = settings->players};
    figures->players = (double)pool.count;
    client_pool_load(&pool);
    server_prepare(server);
    server_start(server);
    if (settings_want(settings, "idle"))
        figures->idle_percent = measure_idle(server);
    bool all_well = !settings_want(settings, "play") ||
                    play_run(&pool, settings_seconds(settings, DAY_S), figures);
    if (settings_want(settings, "restart"))
        measure_restart(&pool, figures);
    stop(&pool);
    server_remove_files(server);
    free(pool.clients);
    return all_well;
}
