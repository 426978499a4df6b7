// The load generator. It starts each server itself, on loopback. See
// docs/contributors/benchmark.md.

#include "base/array.h"
#include "bench/load/hour.h"
#include "bench/load/play.h"
#include "bench/load/stopwatch.h"
#include "bench/load/trial.h"

#include <err.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#define PEERS "tools/bench/peers/"
#define NODE "node", "--expose-gc"

enum { SPARE_DESCRIPTORS = 1024 };

// With a timer in each room, a turn of its loop grows so long that seats expire before 10,000 join.
enum { AS_SHIPPED_PLAYERS_MAX = 2000 };

static const struct {
    const char *name;
    const struct adapter *adapter;
    enum program program;
    const char *script[5];
} subjects[SUBJECT_COUNT] = {
    [LOFTD] = {"loftd", &loftd_adapter, PROGRAM_LOFTD, {0}},
    [BASELINE] = {"the baseline", &loftd_adapter, PROGRAM_LOFTD, {0}},
    [ECHO_SERVER] = {"echo", &echo_adapter, PROGRAM_ECHO, {0}},
    [BUN] = {"bun", &loftd_adapter, PROGRAM_SCRIPT, {"bun", PEERS "bun.mjs"}},
    [NODE_WS] = {"ws", &loftd_adapter, PROGRAM_SCRIPT, {NODE, PEERS "ws.mjs"}},
    [COLYSEUS] = {"colyseus", &colyseus_adapter, PROGRAM_SCRIPT, {NODE, PEERS "colyseus.mjs"}},
    [COLYSEUS_SHIPPED] = {"colyseus-shipped",
                          &colyseus_adapter,
                          PROGRAM_SCRIPT,
                          {NODE, PEERS "colyseus.mjs", "--as-shipped"}},
};

// Static, so that their files can be removed however the run ends.
static struct server servers[SUBJECT_COUNT], hour_servers[HOUR_SERVERS_MAX];

static void remove_files(void)
{
    for (size_t i = 0; i < ARRAY_LENGTH(servers); i++)
        server_remove_files(&servers[i]);
    for (size_t i = 0; i < ARRAY_LENGTH(hour_servers); i++)
        server_remove_files(&hour_servers[i]);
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

static enum subject subject_named(const char *name)
{
    for (enum subject subject = 0; subject < SUBJECT_COUNT; subject++) {
        if (subject != BASELINE && strcmp(name, subjects[subject].name) == 0)
            return subject;
    }
    errx(EXIT_FAILURE, "there is no server \"%s\" to compare: see --help", name);
}

static struct server *begin_turn(const struct settings *settings, enum subject subject)
{
    fprintf(stderr, "Measuring %s\n", subjects[subject].name);
    servers[subject] = (struct server){settings, subjects[subject].program, subject == BASELINE,
                                       .script = subjects[subject].script};
    return &servers[subject];
}

static void compare(const struct settings *settings, struct figures figures[SUBJECT_COUNT])
{
    bool chosen[SUBJECT_COUNT] = {
        [LOFTD] = !settings->subjects[0], [BASELINE] = settings->baseline != NULL};
    for (char **name = settings->subjects; *name; name++)
        chosen[subject_named(*name)] = true;

    printf("%" PRId64 " at once when saturated, %" PRId64 " a second when paced\n",
           settings->window, settings->rate);
    for (enum subject subject = 0; subject < SUBJECT_COUNT; subject++) {
        if (!chosen[subject])
            continue;
        bool capped = subject == COLYSEUS_SHIPPED && settings->players > AS_SHIPPED_PLAYERS_MAX;
        figures[subject].players = (double)(capped ? AS_SHIPPED_PLAYERS_MAX : settings->players);
        trial_run(begin_turn(settings, subject), subjects[subject].adapter, &figures[subject]);
    }
}

// The baseline goes first, since loftd is then spared the commands that it lacks.
static bool play_game(const struct settings *settings, struct figures figures[SUBJECT_COUNT])
{
    bool baseline_well =
        !settings->baseline || game_run(begin_turn(settings, BASELINE), &figures[BASELINE]);
    return game_run(begin_turn(settings, LOFTD), &figures[LOFTD]) && baseline_well;
}

static bool asks_for(const struct settings *settings, const char *name)
{
    return settings->subjects[0] && !settings->subjects[1] &&
           strcmp(settings->subjects[0], name) == 0;
}

int main(int argc, char **argv)
{
    static struct settings settings;
    settings = settings_parse(argc, argv);
    allow_descriptors(settings.players);
    stopwatch_start();
    atexit(remove_files);
    setlinebuf(stdout);
    printf("%" PRId64 " players, %" PRId64 " more on file, %" PRId64 " ms added to fsync\n",
           settings.players, settings.absent, settings.fsync_ms);

    struct figures figures[SUBJECT_COUNT];
    table_clear(figures);
    bool all_well = true;
    if (asks_for(&settings, "game"))
        all_well = play_game(&settings, figures);
    else if (asks_for(&settings, "hour"))
        hour_run(&settings, hour_servers, figures);
    else
        compare(&settings, figures);
    table_print(&settings, figures);
    return all_well ? EXIT_SUCCESS : EXIT_FAILURE;
}
