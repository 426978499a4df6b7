// A subcommand's flags, described once for the parser, the environment and --help.
#pragma once

#include "game/refusal.h"

#include <stddef.h>
#include <stdint.h>

// A text, a whole number within a range, or a switch with no value. What it points to holds the
// default.
struct flag {
    const char *name;
    const char *placeholder;
    const char *help;
    const char **text;
    int64_t *number;
    int64_t least, most;
    bool *on;
};

struct usage {
    const char *subcommand;
    const char *description;
    const struct flag *flags;
    size_t flag_count;
    bool from_environment; // --time-scale can also be given as LOFTD_TIME_SCALE, and so on
    const char **file;     // the one operand, if it takes one
    const bool *unless;    // a switch that takes the operand's place
};

// With --help it prints the usage and exits.
bool options_parse(const struct usage *usage, int argc, char **argv, struct refusal *refusal);
