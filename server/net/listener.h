// The listening socket. It is ours, not libwebsockets', so that a failure to listen names its cause
// and a connection past a limit costs no more than its accept.
#pragma once

#include "net/net.h"

struct listener {
    int fd;
    uv_poll_t poll;
    char address[300]; // HOST:PORT
    void (*on_accept)(void *context, int fd, const struct sockaddr *peer);
    void *context;
};

bool listener_bind(struct listener *listener, const char *host_and_port,
                   char error[NET_ERROR_BYTES]);
// Set on_accept and its context first.
void listener_start(struct listener *listener, uv_loop_t *loop);
void listener_stop(struct listener *listener);
