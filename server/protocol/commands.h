// The command table: all that a player can ask for, and the rule that each request runs.
#pragma once

#include "protocol/arguments.h"
#include "protocol/screens.h"

// One command, from its parsing to its result.
struct call {
    int64_t id; // 0 if the message had none
    const struct command *command;
    struct argument arguments[PARAMETERS_MAX];

    // What the command works on.
    struct change *change;
    int64_t now_ms;     // on the realm's clock
    enum screen screen; // that the caller's connection shows
    void *caller;
    // Reads a page of the caller's journal, and is true if more follow.
    bool (*read_journal)(void *caller, struct journal_query query, journal_reader *reader,
                         void *context);

    cJSON *result; // of a query
};

// If false, the call's change holds the refusal.
typedef bool command_handler(struct call *call);

struct command {
    const char *type;
    command_handler *run;
    bool query; // its change is dropped, and nothing is written
    struct parameter parameters[PARAMETERS_MAX];
};

extern const struct command commands[];
extern const size_t command_count;

// Fills in the call's id, command and arguments.
bool command_parse(const char *text, size_t length, struct call *call, struct refusal *refusal);
