// The flags of build/load.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct settings {
    int64_t players, absent; // the second are accounts on file that never connect
    int64_t seconds;         // of each phase; 0 for its own default
    int64_t rate, window;
    int64_t fsync_ms;
    const char *loftd, *baseline; // the second may be NULL
    const char *only;             // a phase, or NULL
    char **subjects;              // ends with NULL
};

// Exits with the usage if they are wrong.
struct settings settings_parse(int argc, char **argv);
bool settings_want(const struct settings *settings, const char *phase);
double settings_seconds(const struct settings *settings, double usual);
