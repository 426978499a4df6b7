#include "soak/settings.h"

#include <argp.h>
#include <inttypes.h>
#include <stdlib.h>

enum { SECONDS_A_KILL = 8, KILLS_LEAST = 8, TIME_SCALE_MOST = 120, BOTS_BY_TIME_SCALE = 60000 };

enum { DURATION = 256, BOTS, SEED, KILLS, TIME_SCALE, LOFTD, SANITIZED, UNTIMED, URL, DB, PID };

static const struct argp_option options[] = {
    {"duration", DURATION, "SECONDS", .doc = "How long to run (60)"},
    {"bots", BOTS, "N", .doc = "How many play (300)"},
    {"seed", SEED, "N", .doc = "Of the bots' choices and the moments of the kills (1)"},
    {"kills", KILLS, "N", .doc = "With kill -9 (one for 8 s), and a SIGTERM for every four"},
    {"time-scale", TIME_SCALE, "N", .doc = "The daemon's (120, and less above 500 bots)"},
    {"loftd", LOFTD, "PATH", .doc = "The program to start, and to check the file with (loftd)"},
    {"sanitized", SANITIZED, .doc = "That program was built with the sanitizers"},
    {"untimed", UNTIMED, .doc = "Report what depends on the machine's speed, and do not judge it"},
    {"url", URL, "URL", .doc = "Play the realm that runs there, and neither start nor stop one"},
    {"db", DB, "PATH", .doc = "That realm's file, which is only read"},
    {"pid", PID, "N", .doc = "That realm's process, which is only measured"},
    {0},
};

static int64_t number(struct argp_state *state, const char *text, int64_t least, int64_t most)
{
    char *end;
    int64_t value = strtoll(text, &end, 10);
    if (end == text || *end || value < least || value > most)
        argp_error(state, "\"%s\" is not a whole number from %" PRId64 " to %" PRId64, text, least,
                   most);
    return value;
}

static void complete(struct settings *settings, struct argp_state *state)
{
    if (settings->url && (settings->kills >= 0 || settings->time_scale))
        argp_error(state, "--kills and --time-scale are for the soak's own daemon, not for --url");
    if (!settings->url && (settings->database || settings->pid))
        argp_error(state, "--db and --pid go with --url");

    int64_t kills = settings->duration_s / SECONDS_A_KILL;
    if (settings->kills < 0)
        settings->kills = kills > KILLS_LEAST ? kills : KILLS_LEAST;
    int64_t time_scale = BOTS_BY_TIME_SCALE / settings->bots;
    if (!settings->time_scale)
        settings->time_scale = time_scale < TIME_SCALE_MOST ? time_scale : TIME_SCALE_MOST;
}

// NOLINTNEXTLINE(readability-non-const-parameter): argp's signature
static error_t on_option(int key, char *text, struct argp_state *state)
{
    struct settings *settings = state->input;
    switch (key) {
    case DURATION:
        settings->duration_s = number(state, text, 1, 1000000);
        break;
    case BOTS:
        settings->bots = number(state, text, 1, 10000);
        break;
    case SEED:
        settings->seed = number(state, text, 0, INT64_MAX);
        break;
    case KILLS:
        settings->kills = number(state, text, 0, 1000000);
        break;
    case TIME_SCALE:
        settings->time_scale = number(state, text, 1, 1000);
        break;
    case LOFTD:
        settings->loftd = text;
        break;
    case SANITIZED:
        settings->sanitized = true;
        break;
    case UNTIMED:
        settings->untimed = true;
        break;
    case URL:
        settings->url = text;
        break;
    case DB:
        settings->database = text;
        break;
    case PID:
        settings->pid = number(state, text, 1, INT32_MAX);
        break;
    case ARGP_KEY_END:
        complete(settings, state);
        break;
    default:
        return ARGP_ERR_UNKNOWN;
    }
    return 0;
}

struct settings settings_parse(int argc, char **argv)
{
    struct settings settings = {
        .duration_s = 60, .bots = 300, .seed = 1, .kills = -1, .loftd = "loftd"};
    struct argp parser = {options, on_option,
                          .doc = "Plays a realm with bots, and audits what becomes of it."};
    argp_parse(&parser, argc, argv, 0, NULL, &settings);
    return settings;
}
