// Who made a call, and where. For the files of app/handlers/ alone.
#pragma once

#include "realm/awake_loft.h"
#include "store/players.h"

static inline struct realm *realm_of(const struct call *call)
{
    return call->session->realm;
}

static inline struct store *store_of(const struct call *call)
{
    return realm_of(call)->store;
}

static inline int64_t caller_id(const struct call *call)
{
    return call->session->awake->player_id;
}

static inline struct player caller_of(const struct call *call)
{
    struct account account = {0};
    players_find_by_id(store_of(call), caller_id(call), &account);
    return account.player;
}
