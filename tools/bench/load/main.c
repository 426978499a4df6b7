// The load generator. It starts each server itself, on loopback. See
// docs/contributors/benchmark.md.

#include "bench/load/play.h"
#include "bench/load/stopwatch.h"
#include "bench/load/trial.h"

#include <err.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { SPARE_DESCRIPTORS = 1024 };

// With a timer in each room, a turn of its loop grows so long that seats expire before 10,000 join.
enum { AS_SHIPPED_PLAYERS_MAX = 2000 };

static const struct {
    const char *name;
    const struct adapter *adapter;
    enum program program;
    const char *node_arguments[4];
} subjects[SUBJECT_COUNT] = {
    [LOFTD] = {"loftd", &loftd_adapter, PROGRAM_LOFTD, {0}},
    [ECHO_SERVER] = {"echo", &echo_adapter, PROGRAM_ECHO, {0}},
    [NODE_WS] = {"ws", &loftd_adapter, PROGRAM_NODE, {"tools/bench/peers/ws.mjs"}},
    [COLYSEUS] = {"colyseus", &colyseus_adapter, PROGRAM_NODE, {"tools/bench/peers/colyseus.mjs"}},
    [COLYSEUS_SHIPPED] = {"colyseus-shipped",
                          &colyseus_adapter,
                          PROGRAM_NODE,
                          {"tools/bench/peers/colyseus.mjs", "--as-shipped"}},
};

// Static, so that its files can be removed however the run ends.
static struct server server;

static void remove_files(void)
{
    server_remove_files(&server);
}

// The servers inherit it.
static void allow_descriptors(int64_t players)
{
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = (rlim_t)players + SPARE_DESCRIPTORS;
    if (setrlimit(RLIMIT_NOFILE, &limit) != 0)
        errx(EXIT_FAILURE, "%" PRId64 " players need `ulimit -Hn` to be at least %" PRId64, players,
             players + SPARE_DESCRIPTORS);
}

static void choose(const char *name, bool chosen[SUBJECT_COUNT])
{
    bool known = false;
    for (enum subject subject = 0; subject < SUBJECT_COUNT; subject++) {
        if (strcmp(name, "all") == 0 || strcmp(name, subjects[subject].name) == 0)
            known = chosen[subject] = true;
    }
    if (!known)
        errx(EXIT_FAILURE, "there is no server \"%s\" to compare: see --help", name);
}

static void compare(const struct settings *settings)
{
    bool chosen[SUBJECT_COUNT] = {[LOFTD] = !settings->subjects[0]};
    for (char **name = settings->subjects; *name; name++)
        choose(*name, chosen);

    struct figures figures[SUBJECT_COUNT] = {0};
    for (enum subject subject = 0; subject < SUBJECT_COUNT; subject++) {
        if (!chosen[subject])
            continue;
        fprintf(stderr, "Measuring %s\n", subjects[subject].name);
        server = (struct server){settings, subjects[subject].program,
                                 .node_arguments = subjects[subject].node_arguments};
        bool capped = subject == COLYSEUS_SHIPPED && settings->players > AS_SHIPPED_PLAYERS_MAX;
        figures[subject] = trial_run(&server, subjects[subject].adapter,
                                     capped ? AS_SHIPPED_PLAYERS_MAX : settings->players);
    }
    printf("%" PRId64 " at once when saturated, %" PRId64 " a second when paced\n",
           settings->window, settings->rate);
    table_print(figures);
}

int main(int argc, char **argv)
{
    static struct settings settings;
    settings = settings_parse(argc, argv);
    allow_descriptors(settings.players);
    stopwatch_start();
    atexit(remove_files);
    setlinebuf(stdout);
    printf("%" PRId64 " players online, %" PRId64 " more on file, %" PRId64 " ms added to fsync\n",
           settings.players, settings.absent, settings.fsync_ms);
    if (settings.subjects[0] && strcmp(settings.subjects[0], "game") == 0 &&
        !settings.subjects[1]) {
        server = (struct server){&settings, .program = PROGRAM_LOFTD};
        return game_run(&server) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    compare(&settings);
    return EXIT_SUCCESS;
}
