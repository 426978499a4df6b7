#include "net/websocket.h"

#include "base/memory.h"
#include "net/request.h"
#include "net/response.h"

#include <utlist.h>

enum { PAUSE_READING_BYTES = 64 * 1024 }; // of unsent output

static const struct net_refusal not_websocket = {
    400, "bad_upgrade", "The only upgrade here is to a websocket. Use HTTP/1.1."};
static const struct net_refusal too_many = {
    429, "too_many_connections", "Too many connections come from your address. Close some tabs."};

struct outgoing {
    struct outgoing *prev, *next;
    uint64_t batch;
    uint16_t close_code; // or 0 for a message
    size_t length;
    unsigned char bytes[]; // after LWS_PRE of room for the frame's header
};

static bool count_address(struct net_connection *connection, struct address client)
{
    struct net *net = connection->net;
    if (net->settings.sockets_per_address == 0)
        return true;
    connection->websocket.address_tally =
        tally_add(&net->sockets_by_address, client, net->settings.sockets_per_address);
    return connection->websocket.address_tally != NULL;
}

bool websocket_upgrade(struct net_connection *connection, const char *protocol)
{
    const struct net_handlers *handlers = &connection->net->handlers;
    if (connection->exchange || connection->websocket.owner)
        return false;

    struct net_request request;
    struct request_head head = request_read(connection, &request);
    struct net_refusal refusal;
    int64_t wait_us = 0;
    if (strcasecmp(protocol, "websocket") != 0)
        refusal = not_websocket;
    else if (!head.origin_allowed)
        refusal = request_foreign_origin;
    else if (!count_address(connection, head.client))
        refusal = too_many;
    else
        connection->websocket.owner =
            handlers->on_upgrade(handlers->context, &request, &refusal, &wait_us);
    if (connection->websocket.owner)
        return true;

    // libwebsockets wants this answer at once. It shows nothing of the realm, so it need not wait.
    struct response response = response_of_refusal(handlers, refusal, wait_us);
    response_write(connection->wsi, &response);
    return false;
}

void websocket_open(struct net_connection *connection)
{
    connection->websocket.open = true;
    connection_heard(connection);
    const struct net_handlers *handlers = &connection->net->handlers;
    handlers->on_open(handlers->context, connection->websocket.owner, connection);
}

static void enqueue(struct net_connection *connection, uint16_t close_code, const char *text,
                    size_t length)
{
    struct outgoing *outgoing = memory_resize(NULL, sizeof *outgoing + LWS_PRE + length);
    outgoing->batch = connection->net->batch;
    outgoing->close_code = close_code;
    outgoing->length = length;
    memcpy(outgoing->bytes + LWS_PRE, text, length);
    DL_APPEND(connection->websocket.queue, outgoing);
    connection->websocket.queued_bytes += length;
    connection_hold(connection);
}

void net_send(struct net_connection *socket, const char *text, size_t length)
{
    if (socket->websocket.closing)
        return;
    // A message is never skipped: a client that is this far behind starts again from a snapshot.
    if (socket->websocket.queued_bytes + length > NET_QUEUED_BYTES_MAX)
        connection_drop(socket);
    else
        enqueue(socket, 0, text, length);
}

static void close_after_queue(struct net_connection *connection, uint16_t code, const char *reason)
{
    if (!connection->websocket.closing)
        enqueue(connection, code, reason, strlen(reason));
    connection->websocket.closing = true;
}

void net_close(struct net_connection *socket, uint16_t code, const char *reason)
{
    socket->websocket.owner = NULL;
    close_after_queue(socket, code, reason);
}

static void deliver(struct net_connection *connection, const char *text, size_t length)
{
    struct websocket *websocket = &connection->websocket;
    const struct net_handlers *handlers = &connection->net->handlers;
    handlers->on_message(handlers->context, websocket->owner, text, length);
    if (websocket->queued_bytes > PAUSE_READING_BYTES && !websocket->paused) {
        websocket->paused = true;
        lws_rx_flow_control(connection->wsi, 0);
    }
}

static void gather(struct net_connection *connection, const char *bytes, size_t length, bool last)
{
    struct websocket *websocket = &connection->websocket;
    websocket->fragments = memory_resize(websocket->fragments, websocket->fragment_bytes + length);
    if (length > 0)
        memcpy(websocket->fragments + websocket->fragment_bytes, bytes, length);
    websocket->fragment_bytes += length;
    if (!last)
        return;
    deliver(connection, websocket->fragments, websocket->fragment_bytes);
    free(websocket->fragments);
    websocket->fragments = NULL;
    websocket->fragment_bytes = 0;
}

void websocket_receive(struct net_connection *connection, const char *bytes, size_t length)
{
    struct websocket *websocket = &connection->websocket;
    struct lws *wsi = connection->wsi;
    if (websocket->closing)
        return;
    connection_heard(connection);

    bool last = lws_is_final_fragment(wsi);
    if (lws_frame_is_binary(wsi))
        close_after_queue(connection, LWS_CLOSE_STATUS_UNACCEPTABLE_OPCODE,
                          "Messages must be text.");
    else if (websocket->fragment_bytes + length + lws_remaining_packet_payload(wsi) >
             NET_MESSAGE_BYTES_MAX)
        close_after_queue(connection, LWS_CLOSE_STATUS_MESSAGE_TOO_LARGE,
                          "A message can have at most 16 KiB.");
    else if (last && !websocket->fragments && length > 0)
        deliver(connection, bytes, length);
    else
        gather(connection, bytes, length, last);
}

static bool has_released_output(const struct net_connection *connection)
{
    const struct outgoing *first = connection->websocket.queue;
    return first && first->batch < connection->net->batch;
}

static void dequeue(struct websocket *websocket)
{
    struct outgoing *first = websocket->queue;
    DL_DELETE(websocket->queue, first);
    websocket->queued_bytes -= first->length;
    free(first);
}

static bool write_next(struct net_connection *connection)
{
    struct websocket *websocket = &connection->websocket;
    if (websocket->ping_due) {
        // With a payload, since libwebsockets does not report a pong that has none.
        unsigned char ping[LWS_PRE + 1] = {0};
        websocket->ping_due = false;
        return lws_write(connection->wsi, ping + LWS_PRE, 1, LWS_WRITE_PING) >= 0;
    }

    struct outgoing *first = websocket->queue;
    unsigned char *payload = first->bytes + LWS_PRE;
    bool written = true;
    if (first->close_code) {
        lws_close_reason(connection->wsi, first->close_code, payload, first->length);
        websocket->close_due = true;
        connection_hold(connection);
    } else {
        written = lws_write(connection->wsi, payload, first->length, LWS_WRITE_TEXT) >= 0;
    }
    dequeue(websocket);
    return written;
}

bool websocket_write(struct net_connection *connection)
{
    struct websocket *websocket = &connection->websocket;
    bool more = websocket->ping_due || has_released_output(connection);
    while (more) {
        if (!write_next(connection))
            return false;
        more = has_released_output(connection);
        // libwebsockets allows another write in the same callback once it has said there is room.
        if (more && lws_send_pipe_choked(connection->wsi))
            return lws_callback_on_writable(connection->wsi) >= 0;
    }
    if (websocket->paused && websocket->queued_bytes <= PAUSE_READING_BYTES) {
        websocket->paused = false;
        lws_rx_flow_control(connection->wsi, 1);
    }
    return true;
}

void websocket_ping(struct net_connection *connection)
{
    connection->websocket.ping_due = true;
    lws_callback_on_writable(connection->wsi);
}

void websocket_forget(struct net_connection *connection)
{
    struct websocket *websocket = &connection->websocket;
    websocket->closing = true;
    if (websocket->owner)
        connection->net->handlers.on_close(websocket->owner);
    while (websocket->queue)
        dequeue(websocket);
    free(websocket->fragments);
    tally_remove(&connection->net->sockets_by_address, websocket->address_tally);
    *websocket = (struct websocket){.closing = true};
}
