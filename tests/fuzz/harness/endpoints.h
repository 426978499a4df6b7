// The daemon's net, API and admin socket in front of the fixture's realm, on a loop that is turned
// by hand and under a clock that stands still.
#pragma once

#include "admin/socket.h"
#include "api/api.h"

enum { ENDPOINTS_CONNECTIONS_MAX = 16 };

struct endpoints {
    uv_loop_t loop;
    const struct realm_settings *settings;
    struct realm *realm;
    int64_t rows_at_start;
    struct api api;
    struct net *net;
    struct admin_socket admin_socket;
    int clients[ENDPOINTS_CONNECTIONS_MAX];
    size_t client_count;
    bool proxied; // the latest
};

void endpoints_start(struct endpoints *endpoints);
// The client's end of a new connection, from a trusted proxy or else a stranger. It stays open
// until doors_reset, so that a later request can act on a player who is online.
int endpoints_connect(struct endpoints *endpoints, bool proxied);
// The same at the admin's socket. The caller closes it.
int endpoints_connect_admin(struct endpoints *endpoints);
// Turns the loop, committing and releasing as the daemon does, until there is nothing to do.
void endpoints_settle(struct endpoints *endpoints);
// Hangs up, audits what was done, and puts all back as it was at the start.
void endpoints_reset(struct endpoints *endpoints);
