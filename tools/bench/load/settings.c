#include "bench/load/settings.h"

#include "base/array.h"

#include <err.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "Usage: build/load [FLAG]... [SUBJECT]...\n"
    "Subjects: loftd (the default), echo, bun, ws, colyseus, colyseus-shipped; or game, for bots\n"
    "that play everything on loftd; or hour, for what loftd writes for a lone player.\n"
    "  --players N   online (10000); needs `make build/realms/N.db`\n"
    "  --absent M    more accounts on file; needs `make build/realms/N+M.db`\n"
    "  --only PHASE  join, saturated or paced; of the game: idle, play or restart\n"
    "  --seconds N   of each phase (saturated 5, paced 15, idle 10, play 120); the hour is\n"
    "                squeezed into so many (60)\n"
    "  --rate N      commands a second, when paced (2000)\n"
    "  --window N    commands under way at once, when saturated (1000)\n"
    "  --fsync-ms N  makes each of the server's fsyncs take this much longer\n"
    "  --loftd PATH  the daemon (build/loftd)\n"
    "  --baseline PATH  another checkout's build/loftd, to measure too, on the realms beside it\n";

static _Noreturn void exit_with_usage(void)
{
    fputs(usage, stderr);
    exit(EXIT_FAILURE);
}

static int64_t number(int64_t least)
{
    char *end;
    int64_t value = strtoll(optarg, &end, 10);
    if (*end || end == optarg || value < least)
        errx(EXIT_FAILURE, "\"%s\" is not a whole number from %d up", optarg, (int)least);
    return value;
}

static const char *phase_name(void)
{
    static const char *const phases[] = {"join", "saturated", "paced", "idle", "play", "restart"};
    for (size_t i = 0; i < ARRAY_LENGTH(phases); i++) {
        if (strcmp(phases[i], optarg) == 0)
            return optarg;
    }
    exit_with_usage();
}

struct settings settings_parse(int argc, char **argv)
{
    static const struct option options[] = {
        {"players", required_argument, NULL, 'p'},
        {"absent", required_argument, NULL, 'a'},
        {"only", required_argument, NULL, 'o'},
        {"seconds", required_argument, NULL, 's'},
        {"rate", required_argument, NULL, 'r'},
        {"window", required_argument, NULL, 'w'},
        {"fsync-ms", required_argument, NULL, 'f'},
        {"loftd", required_argument, NULL, 'l'},
        {"baseline", required_argument, NULL, 'b'},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    struct settings settings = {
        .players = 10000, .rate = 2000, .window = 1000, .loftd = "build/loftd"};
    for (;;) {
        switch (getopt_long(argc, argv, "", options, NULL)) {
        case 'p':
            settings.players = number(10);
            break;
        case 'a':
            settings.absent = number(0);
            break;
        case 'o':
            settings.only = phase_name();
            break;
        case 's':
            settings.seconds = number(1);
            break;
        case 'r':
            settings.rate = number(1);
            break;
        case 'w':
            settings.window = number(1);
            break;
        case 'f':
            settings.fsync_ms = number(0);
            break;
        case 'l':
            settings.loftd = optarg;
            break;
        case 'b':
            settings.baseline = optarg;
            break;
        case 'h':
            fputs(usage, stdout);
            exit(EXIT_SUCCESS);
        case -1:
            settings.subjects = argv + optind;
            return settings;
        default:
            exit_with_usage();
        }
    }
}

bool settings_want(const struct settings *settings, const char *phase)
{
    return !settings->only || strcmp(settings->only, phase) == 0;
}

double settings_seconds(const struct settings *settings, double usual)
{
    return settings->seconds ? (double)settings->seconds : usual;
}
