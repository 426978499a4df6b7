// How each kind of server is joined and told to rename a bird, and what it must answer.
#pragma once

#include "bench/load/crowd.h"

struct dialect {
    void (*connect)(struct member *member);
    // With the member's id and name. The reply is checked, and goes to the crowd's on_reply.
    void (*rename)(struct member *member, int64_t bird);
};

extern const struct dialect loftd_dialect, echo_dialect, colyseus_dialect;
