// One command, from its parsing to its result. The table of them all is in commands/dispatch.c.
#pragma once

#include "protocol/arguments.h"
#include "realm/screens.h"

struct session;

struct call {
    int64_t id; // 0 if the message had none
    const struct command *command;
    struct argument arguments[PARAMETERS_MAX];

    // What the command works on.
    struct change *change;
    int64_t now_ms;          // on the realm's clock
    enum screen screen;      // that the caller's connection shows
    struct session *session; // for the handlers in app/, which need more than the loft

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
