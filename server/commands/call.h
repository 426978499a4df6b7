// One command, from its parsing to its result.
#pragma once

#include "protocol/arguments.h"
#include "realm/awake_loft.h"
#include "store/accounts/players.h"

struct call {
    int64_t id; // 0 if the message had none
    const struct command *command;
    const void *arguments; // the command's own struct

    struct realm *realm;
    struct store *store;
    struct session *session;
    int64_t player_id;
    int64_t now_ms; // on the realm's clock

    // What the handler may change.
    struct change *change; // a copy of the caller's loft
    enum screen screen;    // that the session shows
    bool made_deal;
    cJSON *result; // of a query
};

// Each reads it from the store.
static inline struct account call_account(const struct call *call)
{
    struct account account = {0};
    players_find_by_id(call->store, call->player_id, &account);
    return account;
}

static inline struct player call_player(const struct call *call)
{
    return call_account(call).player;
}

// chat.c: takes one from the allowance that a player's lines and reports share, or refuses.
bool call_is_within_chat_rate(const struct call *call);
