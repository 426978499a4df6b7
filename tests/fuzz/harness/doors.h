// The daemon's net, API and admin's admin_socket before the staged realm, on a loop that is turned
// by hand and under a clock that stands still.
#pragma once

#include "admin/socket.h"
#include "api/api.h"

enum { DOORS_CONNECTIONS_MAX = 16 };

struct doors {
    uv_loop_t loop;
    const struct realm_settings *settings;
    struct realm *realm;
    int64_t rows_at_start;
    struct api api;
    struct net *net;
    struct admin_socket admin_socket;
    int clients[DOORS_CONNECTIONS_MAX];
    size_t client_count;
    bool proxied; // the latest
};

void doors_start(struct doors *doors);
// The client's end of a new connection, from a trusted proxy or else a stranger. It stays open
// until doors_reset, so that a later request can act on a player who is online.
int doors_connect(struct doors *doors, bool proxied);
// The same at the admin's socket. The caller closes it.
int doors_connect_admin(struct doors *doors);
// Turns the loop, committing and releasing as the daemon does, until there is nothing to do.
void doors_settle(struct doors *doors);
// Hangs up, audits what was done, and puts all back as it was at the start.
void doors_reset(struct doors *doors);
