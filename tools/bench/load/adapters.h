// How each kind of server is joined and told to rename a bird, and what it must answer.
#pragma once

#include "bench/load/client_pool.h"

struct adapter {
    void (*connect)(struct client *client);
    // With the client's id and name. The reply is checked, and goes to the pool's on_reply.
    void (*rename)(struct client *client, int64_t bird);
};

extern const struct adapter loftd_adapter, echo_adapter, colyseus_adapter;
