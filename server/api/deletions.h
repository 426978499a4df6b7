// Deletes accounts whose past is too long to go at once: a part in each turn of the loop.
#pragma once

#include "realm/realm.h"

#include <uv.h>

struct deletion {
    int64_t player_id;
    void (*done)(struct deletion *deletion);
    struct deletion *next;
};

struct deletions {
    uv_loop_t *loop;
    struct realm *realm;
    struct deletion *queue;
};

// Calls `done` once the account is gone, which for most is at once.
void deletions_submit(struct deletions *deletions, struct deletion *deletion);
