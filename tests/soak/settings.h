// The soak's command line.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct settings {
    int64_t duration_s, bots, seed, kills, time_scale;
    const char *loftd;
    bool sanitized, untimed;

    // For a realm that is already running.
    const char *url, *database;
    int64_t pid;
};

// Exits on --help or a mistake.
struct settings settings_parse(int argc, char **argv);
