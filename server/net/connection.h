// One TCP connection, which speaks HTTP and may become a websocket. For the files of net/ alone.
#pragma once

#include "net/addresses.h"
#include "net/files.h"
#include "net/listener.h"
#include "net/net.h"
#include "net/site.h"

#include <libwebsockets.h>

struct net {
    uv_loop_t *loop;
    struct net_settings settings;
    struct net_handlers handlers;
    struct site site;
    struct proxies proxies;
    uint64_t next_untrusted_warning_ms, next_unnamed_warning_ms; // on the loop's clock
    struct file *files;
    struct listener listener, private_listener;

    struct lws_context *context;
    struct lws_vhost *vhost;

    struct net_connection *connections; // in the order of their next heartbeat
    int connection_count;
    struct tally *connections_by_address;
    struct tally *sockets_by_address;
    uv_timer_t heartbeat;

    uint64_t batch; // output of this batch is held, and of any earlier one released
    struct net_connection *holding;

    bool stopping;
    uv_timer_t stop_deadline;
};

struct websocket {
    void *owner;
    bool open;
    bool closing;
    bool close_due; // all before its close frame has been written
    bool ping_due;
    bool paused; // its messages are not read until it has read ours
    struct tally *address_tally;
    struct outgoing *queue;
    size_t queued_bytes;
    char *fragments; // of a message that came in parts
    size_t fragment_bytes;
};

struct net_connection {
    struct net *net;
    struct lws *wsi;
    struct address peer;
    bool private;
    int silent_heartbeats;
    struct tally *address_tally;
    uint64_t heartbeat_ms; // the next, on the loop's clock
    struct net_connection *prev, *next;
    struct net_connection *prev_holding, *next_holding;

    struct net_exchange *exchange;
    struct websocket websocket;
};

// Takes over an accepted socket, or closes it if it is past a limit.
void connection_accept(struct listener *listener, int fd, const struct sockaddr *peer);
void connection_free(struct net_connection *connection);

// It has output that waits for net_release.
void connection_hold(struct net_connection *connection);
void connection_heard(struct net_connection *connection);
// Cuts it off. Safe from anywhere: it is freed later, when libwebsockets notices.
void connection_drop(struct net_connection *connection);
