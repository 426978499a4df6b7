// What one tab watches and listens to beyond its own loft, and the checks of what it is sent.
//
// A visit's patches and the reply to a second visit come in order on one socket, so the patched
// view must equal the fresh one exactly.
#pragma once

#include "support/audit/heats.h"
#include "support/audit/outcomes.h"

struct onlooker {
    const char *who;
    const struct heat_book *book; // with the findings
    struct outcomes *outcomes;
    json_t *loft;  // the patched view of the one that it visits, or NULL
    char heat[24]; // that it watches, or empty
    bool listening;
};

// A new connection watches nothing.
void onlooker_reset(struct onlooker *onlooker);
// Any command that was accepted, and its result or NULL.
void onlooker_follow(struct onlooker *onlooker, const json_t *command, const json_t *result);
void onlooker_hear(struct onlooker *onlooker, const json_t *broadcast);
