#include "bench/load/trial.h"

#include "base/memory.h"
#include "bench/load/stopwatch.h"
#include "soak/series.h"
#include "support/bots/rng.h"

#include <err.h>
#include <inttypes.h>
#include <stdlib.h>

// Unmeasured, so that a compiler at run time has done its work: seconds, and one in so many joins.
enum { WARM_UP_S = 2, WARM_UP_JOINS = 10 };

// Just before the kill, so that the file is checked for commands that were never written back.
static const double last_burst_s = 0.2;

struct trial {
    const struct adapter *adapter;
    struct client_pool pool;
    struct rng rng;
    struct client **idle; // with no command under way
    size_t idle_count;
    int64_t sent, answered;
    bool timing;
    struct series waits_ms;
};

struct reading {
    double wall_s, server_s, own_s, written_bytes;
};

// After the write-back, so that each phase pays for all of its own and none of another's.
static struct reading read_counters(const struct trial *trial)
{
    const struct server *server = trial->pool.server;
    server_write_back(server);
    return (struct reading){stopwatch_seconds(), server_cpu_seconds(server),
                            stopwatch_cpu_seconds(0), server_written_bytes(server)};
}

// For each of `count` operations.
static struct reading spent_since(const struct trial *trial, struct reading start, int64_t count)
{
    struct reading now = read_counters(trial);
    return (struct reading){(now.wall_s - start.wall_s) / (double)count,
                            (now.server_s - start.server_s) / (double)count,
                            (now.own_s - start.own_s) / (double)count,
                            (now.written_bytes - start.written_bytes) / (double)count};
}

static void on_reply(struct client *client, struct delivery reply)
{
    struct trial *trial = client->pool->context;
    trial->idle[trial->idle_count++] = client;
    trial->answered++;
    if (trial->timing)
        series_add(&trial->waits_ms, (reply.arrived_s - client->due_s) * 1e3);
}

// Any bird of any idle player.
static void send_command(struct trial *trial, double due_s)
{
    struct client **place = &trial->idle[rng_below(&trial->rng, trial->idle_count)];
    struct client *client = *place;
    *place = trial->idle[--trial->idle_count];
    client->id++;
    client->due_s = due_s;
    snprintf(client->name, sizeof client->name, "Pip %07" PRId64, ++trial->sent);
    int64_t bird = client->first_bird + (int64_t)rng_below(&trial->rng, CLIENT_POOL_BIRDS);
    trial->adapter->rename(client, bird);
}

static void measure_joins(struct trial *trial, struct figures *figures)
{
    struct client_pool *pool = &trial->pool;
    client_pool_join(pool, pool->count / WARM_UP_JOINS);
    server_tidy(pool->server);
    int64_t count = pool->count - pool->joined;
    double memory_mib = server_memory_mib(pool->server);

    struct reading start = read_counters(trial);
    client_pool_join(pool, pool->count);
    struct reading each = spent_since(trial, start, count);
    figures->join_us = each.server_s * 1e6;
    figures->join_own_us = each.own_s * 1e6;
    figures->joins_per_second = 1 / each.wall_s;
    figures->join_written_bytes = each.written_bytes;
    figures->snapshot_bytes = (double)pool->snapshot_bytes / (double)pool->count;

    server_tidy(pool->server);
    figures->player_kib = (server_memory_mib(pool->server) - memory_mib) * 1024 / (double)count;
}

// Returns how many commands it sent. All have been answered.
static int64_t saturate(struct trial *trial, double seconds)
{
    int64_t before = trial->sent, window = trial->pool.server->settings->window;
    double until_s = stopwatch_seconds() + seconds;
    while (stopwatch_seconds() < until_s) {
        while (trial->idle_count > 0 && trial->sent - trial->answered < window)
            send_command(trial, 0);
        stopwatch_turn(until_s);
    }
    stopwatch_await(&trial->answered, trial->sent, "a reply");
    return trial->sent - before;
}

static void measure_saturated(struct trial *trial, struct figures *figures)
{
    struct reading start = read_counters(trial);
    int64_t count = saturate(trial, settings_seconds(trial->pool.server->settings, 5));
    struct reading each = spent_since(trial, start, count);
    figures->command_us = each.server_s * 1e6;
    figures->command_own_us = each.own_s * 1e6;
    figures->commands_per_second = 1 / each.wall_s;
    figures->command_written_bytes = each.written_bytes;
    figures->busy_percent = 100 * each.server_s / each.wall_s;
}

// An open loop: a wait counts from when the command was due, however late it could be sent.
static void measure_paced(struct trial *trial, struct figures *figures)
{
    const struct settings *settings = trial->pool.server->settings;
    int64_t count = (int64_t)settings_seconds(settings, 15) * settings->rate;
    struct series delays_ms = {0};
    stopwatch_wait(1); // for any work left over from saturation
    struct reading start = read_counters(trial);
    trial->timing = true;
    for (int64_t i = 0; i < count; i++) {
        double due_s = start.wall_s + (double)i / (double)settings->rate;
        while (stopwatch_seconds() < due_s)
            stopwatch_turn(due_s);
        if (trial->idle_count == 0)
            stopwatch_await(&trial->answered, trial->answered + 1, "a reply");
        series_add(&delays_ms, (stopwatch_seconds() - due_s) * 1e3);
        send_command(trial, due_s);
    }
    stopwatch_await(&trial->answered, trial->sent, "a reply");

    trial->timing = false;
    struct reading each = spent_since(trial, start, count);
    figures->paced_us = each.server_s * 1e6;
    figures->paced_written_bytes = each.written_bytes;
    figures->p50_ms = series_quantile(&trial->waits_ms, 0, 1, 0.5);
    figures->p99_ms = series_quantile(&trial->waits_ms, 0, 1, 0.99);
    figures->p999_ms = series_quantile(&trial->waits_ms, 0, 1, 0.999);
    figures->worst_ms = series_quantile(&trial->waits_ms, 0, 1, 1);
    figures->sent_late_p99_ms = series_quantile(&delays_ms, 0, 1, 0.99);
    free(delays_ms.values);
}

// Each player's ids count from 1, so the last ones add up to all the commands.
static void check_file(const struct trial *trial)
{
    server_recover(trial->pool.server);
    int64_t stored = server_run_sql(trial->pool.server, "SELECT sum(last_id) FROM clients");
    if (stored != trial->answered)
        errx(EXIT_FAILURE, "%" PRId64 " commands were answered, and the file has %" PRId64,
             trial->answered, stored);
}

void trial_run(struct server *server, const struct adapter *adapter, struct figures *figures)
{
    const struct settings *settings = server->settings;
    struct trial trial = {adapter, .pool = {server, adapter->connect, on_reply, &trial}};
    trial.pool.count = (int64_t)figures->players;
    client_pool_load(&trial.pool);
    trial.idle = memory_new((size_t)trial.pool.count * sizeof(struct client *));
    for (int64_t i = 0; i < trial.pool.count; i++)
        trial.idle[trial.idle_count++] = &trial.pool.clients[i];
    server_prepare(server);
    server_start(server);

    measure_joins(&trial, figures);
    if (settings_want(settings, "saturated") || settings_want(settings, "paced"))
        saturate(&trial, WARM_UP_S);
    if (settings_want(settings, "saturated"))
        measure_saturated(&trial, figures);
    if (settings_want(settings, "paced"))
        measure_paced(&trial, figures);

    saturate(&trial, last_burst_s);
    child_signal(&server->child, SIGKILL); // first, so that it has no chance to save anything more
    client_pool_leave(&trial.pool);
    server_stop(server, SIGKILL);
    if (server->program != PROGRAM_ECHO)
        check_file(&trial);
    server_remove_files(server);
    free(trial.pool.clients);
    free(trial.idle);
    free(trial.waits_ms.values);
}
