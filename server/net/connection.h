// One TCP connection, which speaks HTTP and may become a websocket. For the files of net/ alone.
#pragma once

#include "net/addresses.h"
#include "net/files.h"
#include "net/listener.h"
#include "net/net.h"
#include "net/scheduler.h"
#include "net/site.h"

#include <libwebsockets.h>

struct net {
    uv_loop_t *loop;
    struct net_settings settings;
    struct net_handlers handlers;
    struct site site;
    struct proxies proxies;
    uint64_t next_untrusted_warning_ms, next_unnamed_warning_ms; // on the loop's clock
    struct net_observations observations;
    struct file *files;
    struct listener listener, private_listener;

    struct lws_context *context;
    struct lws_vhost *vhost;

    struct net_connection *connections; // in the order of their next heartbeat
    int connection_count;
    struct tally *connections_by_address;
    struct tally *sockets_by_address;
    struct scheduler scheduler;
    uv_timer_t heartbeat;

    uint64_t batch; // output of this batch is held, and of any earlier one released
    struct net_connection *holding;
    uv_timer_t next_release;

    bool stopping;
    uv_timer_t stop_deadline;
};

struct websocket {
    void *owner;
    struct net_request *request; // its upgrade, until it is open
    bool open;
    bool closing;
    bool close_due; // all before its close frame has been written
    bool ping_due;
    bool paused; // its messages are not read until it has read ours, and its inbox is empty
    struct tally *address_tally;
    struct outgoing *queue;
    size_t queued_bytes;
    struct incoming *inbox; // messages that wait for their turn
    char *fragments;        // of a message that came in parts
    size_t fragment_bytes;
};

struct net_connection {
    struct net *net;
    int fd;
    struct head_watch *head_watch; // or NULL
    size_t head_bytes;             // that it saw
    struct lws *wsi;               // NULL until libwebsockets has it
    struct address peer;
    bool private;
    int silent_heartbeats;
    struct tally *address_tally;
    struct ticket ticket;
    uint64_t heartbeat_ms; // the next, on the loop's clock
    struct net_connection *prev, *next;
    struct net_connection *prev_holding, *next_holding;

    struct net_exchange *exchange;
    struct websocket websocket;
};

extern const struct net_refusal connection_too_many;

// Takes over an accepted socket, or closes it if it is past a limit.
void connection_accept(struct listener *listener, int fd, const struct sockaddr *peer);
void connection_free(struct net_connection *connection);

// Enters it with the scheduler, unless it is there: a proxy's is not until its request tells whose
// it is. False if that address has too many connections.
bool connection_attribute(struct net_connection *connection, const char *address);
// Does the work that waited for its turn.
void connection_resume(struct net_connection *connection);

void connection_heard(struct net_connection *connection);
// Cuts it off. It is freed later, when libwebsockets notices, or at once if that does not have it.
void connection_drop(struct net_connection *connection);
