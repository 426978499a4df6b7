#include "net/connection.h"

#include "base/memory.h"
#include "net/head_watch.h"
#include "net/http.h"
#include "net/release.h"
#include "net/websocket.h"

#include <unistd.h>
#include <utlist.h>

// An address's connections, of any kind. A browser opens six to load the page, so these are enough
// for half as many browsers as the address may have websockets to do that at once.
enum { CONNECTIONS_PER_SOCKET = 4, SPARE_CONNECTIONS = 32 };
// Beyond so many connections, an address's new ones wait their turn to have their heads parsed.
// That is done between libwebsockets' callbacks, where it cannot be timed, so it has a tariff.
enum { UNSCHEDULED_CONNECTIONS = 8, REQUEST_US = 40, HEAD_BYTES_PER_US = 25 };
enum { SILENT_HEARTBEATS_MAX = 3 };

// Connections that are due within a twentieth of the interval go together, but only a few in one
// turn of the loop: a crowd that joined at once would hold up everybody's commands.
enum { HEARTBEAT_GROUPS = 20, HEARTBEATS_PER_TURN = 16 };

const struct net_refusal connection_too_many = {
    429, "too_many_connections", "Too many connections come from your address. Close some tabs."};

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
            net_ping(connection);
    }
    schedule_heartbeat(net);
}

// 0 for no limit.
static int connections_per_address(const struct net *net)
{
    int sockets = net->settings.sockets_per_address;
    return sockets ? CONNECTIONS_PER_SOCKET * sockets + SPARE_CONNECTIONS : 0;
}

// A proxy's connections are many clients', which are counted as their requests come.
static bool count_address(struct net *net, struct address peer, struct tally **tally)
{
    int limit = connections_per_address(net);
    if (limit == 0 || proxies_include(&net->proxies, peer))
        return true;
    *tally = tally_add(&net->connections_by_address, peer, limit);
    return *tally != NULL;
}

static void adopt(struct net_connection *connection)
{
    // It closes the socket on failure.
    connection->wsi = lws_adopt_socket_vhost(connection->net->vhost, connection->fd);
    if (connection->wsi)
        lws_set_opaque_user_data(connection->wsi, connection);
    else
        connection_free(connection);
}

static void on_head(void *owner, size_t bytes)
{
    struct net_connection *connection = owner;
    connection->head_watch = NULL;
    connection->head_bytes = bytes;
    if (bytes > 0)
        ticket_queue(&connection->ticket, LINE_REQUESTS);
    else
        connection_drop(connection);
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

    struct net_connection *connection = memory_new(sizeof *connection);
    *connection =
        (struct net_connection){.net = net, .fd = fd, .peer = address, .address_tally = tally};
    connection->private = listener == &net->private_listener;
    net->connection_count++;
    queue_for_heartbeat(connection);
    schedule_heartbeat(net);

    char name[NET_ADDRESS_BYTES];
    address_name(address, name);
    if (tally && ticket_issue(&connection->ticket, &net->scheduler, connection, name) >
                     UNSCHEDULED_CONNECTIONS)
        connection->head_watch = head_watch_start(net->loop, fd, on_head, connection);
    else
        adopt(connection);
}

bool connection_attribute(struct net_connection *connection, const char *address)
{
    struct net *net = connection->net;
    int count = ticket_issue(&connection->ticket, &net->scheduler, connection, address);
    int limit = connections_per_address(net);
    return limit == 0 || count <= limit;
}

void connection_resume(struct net_connection *connection)
{
    connection_heard(connection);
    if (!connection->wsi) {
        ticket_charge_us(&connection->ticket,
                         REQUEST_US + (int64_t)connection->head_bytes / HEAD_BYTES_PER_US);
        adopt(connection);
    } else if (connection->exchange) {
        http_resume(connection);
    } else {
        websocket_resume(connection);
    }
}

void connection_free(struct net_connection *connection)
{
    struct net *net = connection->net;
    if (connection->wsi)
        lws_set_opaque_user_data(connection->wsi, NULL);
    http_forget(connection);
    websocket_forget(connection);
    ticket_return(&connection->ticket);
    release_forget(connection);
    DL_DELETE(net->connections, connection);
    tally_remove(&net->connections_by_address, connection->address_tally);
    net->connection_count--;
    free(connection);
}

void connection_heard(struct net_connection *connection)
{
    connection->silent_heartbeats = 0;
}

void connection_drop(struct net_connection *connection)
{
    if (connection->wsi) {
        connection->websocket.closing = true;
        shutdown(connection->fd, SHUT_RDWR);
        lws_callback_on_writable(connection->wsi);
        return;
    }
    if (connection->head_watch)
        head_watch_stop(connection->head_watch);
    close(connection->fd);
    connection_free(connection);
}
