// Deletes accounts whose past is too long to go at once: a part in each turn of the loop.
#pragma once

#include "realm/realm.h"

#include <uv.h>

struct deletion {
    int64_t player_id; // 0 deletes nobody, and only waits for those before it
    void (*done)(struct deletion *deletion);
    struct deletion *next;
};

struct deletions {
    uv_loop_t *loop;
    struct realm *realm;
    struct deletion *queue;
    uint64_t started; // by deletions_start
};

// Calls `done` once the account is gone, which for most is at once.
void deletions_submit(struct deletions *deletions, struct deletion *deletion);
// Deletes an account in turns to come, so that one turn may start many. Without `deletions`, which
// is so when no loop runs, it does all of it now.
void deletions_start(struct deletions *deletions, struct realm *realm, int64_t player_id);
// Calls `done` in a later turn, once all accounts that are now in the queue are gone.
void deletions_await(struct deletions *deletions, struct deletion *waiter);
