// The command table: all that a player can ask for, and the rule that each request runs.
#pragma once

#include "protocol/arguments.h"

enum screen { SCREEN_NONE, SCREEN_LOFT, SCREEN_OUTSIDE, SCREEN_SHOP, SCREEN_JOURNAL };

enum { COMMAND_PARAMETERS_MAX = 3 };

// One command, from its parsing to its result.
struct call {
    int64_t id; // 0 if the message had none
    const struct command *command;
    struct argument arguments[COMMAND_PARAMETERS_MAX];

    // What the command works on.
    struct change *change;
    enum screen screen; // that the caller's connection shows
    void *caller;
    // Reads a page of the caller's journal, and is true if more follow.
    bool (*read_journal)(void *caller, struct journal_query query, journal_reader *reader,
                         void *context);

    cJSON *result; // of a query
};

struct command {
    const char *type;
    bool (*run)(struct call *call); // if false, the change holds the refusal
    bool query;                     // its change is dropped, and nothing is written
    struct parameter parameters[COMMAND_PARAMETERS_MAX];
};

extern const struct command commands[];
extern const size_t command_count;

// Fills in the call's id, command and arguments.
bool command_parse(const char *text, size_t length, struct call *call, struct refusal *refusal);
