#include "net/release.h"

#include "base/memory.h"

#include <poll.h>
#include <stdlib.h>
#include <utlist.h>

void release_hold(struct net_connection *connection)
{
    if (!connection->prev_holding)
        DL_APPEND2(connection->net->holding, connection, prev_holding, next_holding);
}

void release_forget(struct net_connection *connection)
{
    if (connection->prev_holding)
        DL_DELETE2(connection->net->holding, connection, prev_holding, next_holding);
    connection->prev_holding = NULL;
}

// Only the loop goes on to the input that libwebsockets has kept for a paused websocket.
static bool can_skip_the_loop(const struct net_connection *connection)
{
    const struct websocket *websocket = &connection->websocket;
    return websocket->open && !websocket->closing && !websocket->paused;
}

// Either way the writing is done in the writable callback. To ask the loop for that callback costs
// twice as many calls of epoll_ctl, and a turn of the loop.
static void write_or_close(struct net_connection *connection, struct pollfd *polled)
{
    // Closed here, not by failing a callback: on libuv, Debian's libwebsockets then closes twice,
    // and the close frame never leaves.
    if (connection->websocket.close_due)
        lws_set_timeout(connection->wsi, PENDING_TIMEOUT_CLOSE_SEND, LWS_TO_KILL_SYNC);
    else if (polled->revents == POLLOUT && can_skip_the_loop(connection))
        lws_service_fd(connection->net->context, polled);
    else
        lws_callback_on_writable(connection->wsi);
}

// The list is emptied first, since whatever is held from then on belongs to the next batch. None of
// these is freed meanwhile: libuv ends a connection later in the turn.
static void release_all(struct net *net)
{
    size_t count;
    struct net_connection *each;
    DL_COUNT2(net->holding, each, count, next_holding);
    struct net_connection **released = memory_new(count * sizeof(struct net_connection *));
    struct pollfd *polled = memory_new(count * sizeof *polled);
    for (size_t i = 0; i < count; i++) {
        released[i] = net->holding;
        polled[i] = (struct pollfd){.fd = released[i]->fd, .events = POLLOUT};
        release_forget(released[i]);
    }

    poll(polled, count, 0); // if it fails, none is ready
    for (size_t i = 0; i < count; i++)
        write_or_close(released[i], &polled[i]);
    free(polled);
    free(released);
}

static void wake_the_loop(uv_timer_t *timer)
{
    (void)timer;
}

void net_release(struct net *net)
{
    net->batch++;
    if (net->holding)
        release_all(net);
    if (net->holding)
        uv_timer_start(&net->next_release, wake_the_loop, 0, 0);
}
