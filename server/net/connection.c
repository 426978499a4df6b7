#include "net/connection.h"

#include "base/memory.h"
#include "net/http.h"
#include "net/websocket.h"

#include <unistd.h>
#include <utlist.h>

enum { PAGE_CONNECTIONS = 32 }; // beyond an address's websockets, for loading the page
enum { SILENT_HEARTBEATS_MAX = 3 };

// Connections that are due within a twentieth of the interval go together, but only a few in one
// turn of the loop: a crowd that joined at once would hold up everybody's commands.
enum { HEARTBEAT_GROUPS = 20, HEARTBEATS_PER_TURN = 16 };

static void on_heartbeat(uv_timer_t *timer);

static void schedule_heartbeat(struct net *net)
{
    if (!net->connections || uv_is_active((uv_handle_t *)&net->heartbeat))
        return;
    uint64_t now = uv_now(net->loop);
    uint64_t due = net->connections->heartbeat_ms;
    uv_timer_start(&net->heartbeat, on_heartbeat, due > now ? due - now : 1, 0);
}

static void queue_for_heartbeat(struct net_connection *connection)
{
    struct net *net = connection->net;
    connection->heartbeat_ms = uv_now(net->loop) + (uint64_t)net->settings.ping_interval_ms;
    DL_APPEND(net->connections, connection);
}

static void on_heartbeat(uv_timer_t *timer)
{
    struct net *net = timer->data;
    uint64_t slack = (uint64_t)net->settings.ping_interval_ms / HEARTBEAT_GROUPS;
    uint64_t horizon = uv_now(net->loop) + slack;

    for (int beats = 0; beats < HEARTBEATS_PER_TURN; beats++) {
        struct net_connection *connection = net->connections;
        if (!connection || connection->heartbeat_ms > horizon)
            break;
        DL_DELETE(net->connections, connection);
        queue_for_heartbeat(connection);
        if (++connection->silent_heartbeats > SILENT_HEARTBEATS_MAX)
            connection_drop(connection);
        else if (connection->websocket.open)
            websocket_ping(connection);
    }
    schedule_heartbeat(net);
}

// A proxy's connections are many clients', which are counted as they become websockets.
static bool count_address(struct net *net, struct address peer, struct tally **tally)
{
    int sockets = net->settings.sockets_per_address;
    if (sockets == 0 || proxies_include(&net->proxies, peer))
        return true;
    *tally = tally_add(&net->connections_by_address, peer, 2 * sockets + PAGE_CONNECTIONS);
    return *tally != NULL;
}

void connection_accept(struct listener *listener, int fd, const struct sockaddr *peer)
{
    struct net *net = listener->context;
    struct address address = address_of_socket(peer);
    struct tally *tally = NULL;
    if (net->connection_count >= net->settings.connections_max ||
        !count_address(net, address, &tally)) {
        close(fd);
        return;
    }
    struct lws *wsi = lws_adopt_socket_vhost(net->vhost, fd); // which closes it on failure
    if (!wsi) {
        tally_remove(&net->connections_by_address, tally);
        return;
    }

    struct net_connection *connection = memory_new(sizeof *connection);
    *connection =
        (struct net_connection){.net = net, .wsi = wsi, .peer = address, .address_tally = tally};
    connection->private = listener == &net->private_listener;
    lws_set_opaque_user_data(wsi, connection);
    net->connection_count++;
    queue_for_heartbeat(connection);
    schedule_heartbeat(net);
}

static void stop_holding(struct net_connection *connection)
{
    if (connection->prev_holding)
        DL_DELETE2(connection->net->holding, connection, prev_holding, next_holding);
    connection->prev_holding = NULL;
}

void connection_free(struct net_connection *connection)
{
    struct net *net = connection->net;
    lws_set_opaque_user_data(connection->wsi, NULL);
    http_forget(connection);
    websocket_forget(connection);
    stop_holding(connection);
    DL_DELETE(net->connections, connection);
    tally_remove(&net->connections_by_address, connection->address_tally);
    net->connection_count--;
    free(connection);
}

void connection_hold(struct net_connection *connection)
{
    if (!connection->prev_holding)
        DL_APPEND2(connection->net->holding, connection, prev_holding, next_holding);
}

void net_release(struct net *net)
{
    net->batch++;
    while (net->holding) {
        struct net_connection *held = net->holding;
        stop_holding(held);
        // Closed here, not by failing a callback: on libuv, Debian's libwebsockets then closes
        // twice, and the close frame never leaves.
        if (held->websocket.close_due)
            lws_set_timeout(held->wsi, PENDING_TIMEOUT_CLOSE_SEND, LWS_TO_KILL_SYNC);
        else
            lws_callback_on_writable(held->wsi);
    }
}

void connection_heard(struct net_connection *connection)
{
    connection->silent_heartbeats = 0;
}

void connection_drop(struct net_connection *connection)
{
    connection->websocket.closing = true;
    shutdown(lws_get_socket_fd(connection->wsi), SHUT_RDWR);
    lws_callback_on_writable(connection->wsi);
}
