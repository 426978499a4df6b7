#include "bench/load/game.h"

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

static bool measure_play(struct crowd *crowd)
{
    struct play_figures play = play_run(crowd, settings_seconds(crowd->server->settings, DAY_S));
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
    struct member *member = owner;
    if (message.length == 0 || member->joined)
        return;
    const char *away = member_expect_after(message, "\"kind\":\"away\"");
    struct delivery rest = {away, message.length - (size_t)(away - message.bytes), 0};
    member_expect(delivery_has(rest, "\"days\":6"), "six days", rest);
    member_joined(member, NULL); // play may have taken the bird that it would look for
}

static void come_back(struct member *member)
{
    member_open(member, NULL, on_return);
}

static void stop(struct crowd *crowd)
{
    child_signal(&crowd->server->child, SIGTERM);
    crowd_leave(crowd);
    server_stop(crowd->server, 0);
}

static void measure_restart(struct crowd *crowd)
{
    struct server *server = crowd->server;
    stop(crowd);
    server_run_sql(server, "UPDATE realm SET wall_ms = wall_ms - 3600 * 1000");

    double start_s = stopwatch_seconds();
    server_start(server);
    double listening_s = stopwatch_seconds();
    crowd->connect = come_back;
    crowd_join(crowd, crowd->count);
    print_figure("All back after an hour's stop, s", stopwatch_seconds() - start_s, 5);
    print_figure("  until it listened, s", listening_s - start_s, 0);
    print_figure("  the daemon's CPU, s", server_cpu_seconds(server), 0);
}

bool game_run(struct server *server)
{
    struct crowd crowd = {server, .count = server->settings->players};
    crowd_load(&crowd);
    server_prepare(server);
    server_start(server);
    if (settings_want(server->settings, "idle"))
        measure_idle(server);
    bool all_well = !settings_want(server->settings, "play") || measure_play(&crowd);
    if (settings_want(server->settings, "restart"))
        measure_restart(&crowd);
    stop(&crowd);
    free(crowd.members);
    return all_well;
}
