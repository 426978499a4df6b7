// The listening socket. It is ours, not libwebsockets', so that a failure to listen names its cause
// and a connection past a limit costs no more than its accept.
#pragma once

#include "net/net.h"

struct listener;
typedef void listener_acceptor(struct listener *listener, int fd, const struct sockaddr *peer);

struct listener {
    int fd;
    uv_poll_t poll;
    char address[300]; // HOST:PORT; empty until it is bound
    char url[310];     // by which a browser reaches it, with no proxy between
    listener_acceptor *on_accept;
    void *context;
};

bool listener_bind(struct listener *listener, const char *host_and_port,
                   char error[NET_ERROR_BYTES]);
// Each does nothing to one that was never bound.
void listener_start(struct listener *listener, uv_loop_t *loop, listener_acceptor *on_accept,
                    void *context);
void listener_stop(struct listener *listener);
