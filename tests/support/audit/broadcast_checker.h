// What one tab watches and listens to beyond its own loft, and the checks of what it is sent.
//
// A visit's patches and the reply to a second visit come in order on one socket, so the patched
// view must equal the fresh one exactly.
#pragma once

#include "support/audit/heats.h"
#include "support/audit/outcomes.h"

struct broadcast_checker {
    const char *who;
    const struct heat_checker *checker; // with the findings
    struct outcomes *outcomes;
    json_t *loft;  // the patched view of the one that it visits, or NULL
    char heat[24]; // that it watches, or empty
    bool in_town_chat, in_street_chat, at_notes; // it listens to that channel
};

// A new connection watches nothing.
void broadcast_checker_reset(struct broadcast_checker *broadcasts);
// Any command that was accepted, and its result or NULL.
void broadcast_checker_follow(struct broadcast_checker *broadcasts, const json_t *command,
                              const json_t *result);
void broadcast_checker_receive(struct broadcast_checker *broadcasts, const json_t *broadcast);
