// Answers requests for a player's export, off the loop's thread and behind a bounded queue. They
// are written one at a time, which leaves the pool's other threads for passwords.
#pragma once

#include "net/net.h"
#include "realm/realm.h"

struct exports {
    uv_loop_t *loop;
    struct realm *realm;
    struct export_job *jobs; // the first is being written
    int queued;
};

extern const struct net_refusal exports_busy;

// False if the queue is full. Otherwise it answers the request, if its login is still good then.
bool exports_submit(struct exports *exports, struct net_exchange *exchange,
                    const struct net_request *request, int64_t player_id);
