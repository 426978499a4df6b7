// A subcommand's flags, described once for the parser, the environment and --help.
#pragma once

#include "game/core/refusal.h"

#include <stddef.h>
#include <stdint.h>

// A text, a whole number within a range, or a switch with no value. What it points to holds the
// default. A number below its range has none, and so shows whether it was given.
struct flag {
    const char *name;
    const char *placeholder;
    const char *help;
    const char **text;
    int64_t *number;
    int64_t least, most;
    bool *on;
    bool only_typed; // it overrides a safeguard, so no variable that was left set may stand for it
};

struct usage {
    const char *subcommand;
    const char *description;
    const struct flag *flags;
    size_t flag_count;
    bool from_environment; // --time-scale can also be given as LOFTD_TIME_SCALE, and so on
    const char *operands;  // as --help names them, if it takes any
    size_t operands_least, operands_most;
};

struct operands {
    char **words;
    size_t count;
};

#define ONE_OPERAND(name) .operands = (name), .operands_least = 1, .operands_most = 1

#define SEED_FLAG(seed)                                                                            \
    "seed", "S", "The same seed gives the same output.", .number = (seed), INT64_MIN, INT64_MAX
#define DEFAULT_DATABASE "data/loftkeeper.db"
#define DATABASE_FLAG(path) "db", "PATH", "The realm's database.", .text = (path)

// With --help it prints the usage and exits.
bool options_parse(const struct usage *usage, int argc, char **argv, struct operands *operands,
                   struct refusal *refusal);
