// Compares one tab's patched state with the snapshot that another tab gets.
//
// The loft moves on meanwhile, and the two sockets run at their own speeds. So the snapshot has to
// equal one of the states that the first tab passes through, from when the other began to connect
// until the reply to a message sent after the snapshot came.
#pragma once

#include "support/audit/findings.h"
#include "support/bots/mirror.h"

struct comparison {
    const void *newcomer; // the tab that connects, or NULL if no comparison is open
    json_t *state;        // the oldest that may yet match
    json_t *patches;      // that follow it
    json_t *snapshot;     // once it has come
    size_t replies_left;  // until the tab is surely past the snapshot
    size_t least_distance;
    char difference[MIRROR_DIFFERENCE_BYTES]; // of the nearest miss
    int64_t concluded;
};

void comparison_open(struct comparison *comparison, const void *newcomer, const json_t *state);
void comparison_expect(struct comparison *comparison, const json_t *snapshot, size_t unanswered);
// `patch` may be NULL.
void comparison_follow(struct comparison *comparison, json_t *patch, bool reply);
// Gives the verdict and closes, if enough is known.
void comparison_judge(struct comparison *comparison, struct findings *findings, const char *who);
void comparison_close(struct comparison *comparison);
