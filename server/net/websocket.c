#include "net/websocket.h"

#include "base/memory.h"
#include "net/release.h"
#include "net/request.h"
#include "net/response.h"

#include <utlist.h>

enum { PAUSE_READING_BYTES = 64 * 1024 }; // of unsent output
enum { WRITES_PER_TURN_LEAST = 2 };       // even when its address has had its slice
enum { CLOSE_TRY_AGAIN_LATER = 1013 };

static const struct net_refusal not_websocket = {
    400, "bad_upgrade", "The only upgrade here is to a websocket. Use HTTP/1.1."};

struct outgoing {
    struct outgoing *prev, *next;
    uint64_t batch;
    uint16_t close_code; // or 0 for a message
    size_t length;
    unsigned char bytes[]; // after LWS_PRE of room for the frame's header
};

struct incoming {
    struct incoming *prev, *next;
    size_t length;
    char text[];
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
    else if (!count_address(connection, head.client) ||
             !connection_attribute(connection, request.address))
        refusal = connection_too_many;
    else
        connection->websocket.owner =
            handlers->on_upgrade(handlers->context, &request, &refusal, &wait_us);
    if (connection->websocket.owner) {
        connection->websocket.request =
            memcpy(memory_new(sizeof request), &request, sizeof request);
        return true;
    }

    // libwebsockets wants this answer at once. It shows nothing of the realm, so it need not wait.
    struct response response = response_of_refusal(handlers, refusal, wait_us);
    response_write(connection->wsi, &response);
    return false;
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
    release_hold(connection);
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

static void release_owner(struct net_connection *connection)
{
    if (connection->websocket.owner)
        connection->net->handlers.on_close(connection->websocket.owner);
    connection->websocket.owner = NULL;
}

static void open_now(struct net_connection *connection)
{
    struct websocket *websocket = &connection->websocket;
    const struct net_handlers *handlers = &connection->net->handlers;
    websocket->open = true;
    free(websocket->request);
    websocket->request = NULL;
    handlers->on_open(handlers->context, websocket->owner, connection);
}

void websocket_open(struct net_connection *connection)
{
    struct ticket *ticket = &connection->ticket;
    connection_heard(connection);
    if (!ticket_admit(ticket, LINE_REQUESTS)) {
        release_owner(connection);
        return;
    }
    int64_t began_us = ticket_begin_work(ticket);
    open_now(connection);
    ticket_charge(ticket, began_us);
}

// Its login may have ended while it waited. If so, its next try hears why.
static void open_after_waiting(struct net_connection *connection)
{
    struct websocket *websocket = &connection->websocket;
    const struct net_handlers *handlers = &connection->net->handlers;
    struct net_refusal refusal;
    int64_t wait_us;
    websocket->owner =
        handlers->on_upgrade(handlers->context, websocket->request, &refusal, &wait_us);
    if (websocket->owner)
        open_now(connection);
    else
        close_after_queue(connection, CLOSE_TRY_AGAIN_LATER, refusal.code);
}

static void drop_first_incoming(struct websocket *websocket)
{
    struct incoming *first = websocket->inbox;
    DL_DELETE(websocket->inbox, first);
    free(first);
}

static bool should_pause(const struct websocket *websocket)
{
    return websocket->queued_bytes > PAUSE_READING_BYTES ||
           (websocket->inbox && !websocket->closing);
}

void websocket_resume(struct net_connection *connection)
{
    struct websocket *websocket = &connection->websocket;
    const struct net_handlers *handlers = &connection->net->handlers;
    if (websocket->closing)
        return;
    if (websocket->open) {
        const struct incoming *first = websocket->inbox;
        handlers->on_message(handlers->context, websocket->owner, first->text, first->length);
        drop_first_incoming(websocket);
    } else {
        open_after_waiting(connection);
    }
    if (websocket->inbox)
        ticket_queue(&connection->ticket, LINE_MESSAGES);
    release_hold(connection); // reading goes on from websocket_write
}

static void deliver(struct net_connection *connection, const char *text, size_t length)
{
    struct websocket *websocket = &connection->websocket;
    const struct net_handlers *handlers = &connection->net->handlers;
    struct ticket *ticket = &connection->ticket;
    if (ticket_admit(ticket, LINE_MESSAGES)) {
        int64_t began_us = ticket_begin_work(ticket);
        handlers->on_message(handlers->context, websocket->owner, text, length);
        ticket_charge(ticket, began_us);
    } else {
        struct incoming *incoming = memory_new(sizeof *incoming + length);
        incoming->length = length;
        memcpy(incoming->text, text, length);
        DL_APPEND(websocket->inbox, incoming);
    }
    if (should_pause(websocket) && !websocket->paused) {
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
        release_hold(connection);
    } else {
        written = lws_write(connection->wsi, payload, first->length, LWS_WRITE_TEXT) >= 0;
    }
    dequeue(websocket);
    return written;
}

bool websocket_write(struct net_connection *connection)
{
    struct websocket *websocket = &connection->websocket;
    struct ticket *ticket = &connection->ticket;
    bool more = websocket->ping_due || has_released_output(connection);
    for (int writes = 1; more; writes++) {
        int64_t began_us = ticket_begin_work(ticket);
        if (!write_next(connection))
            return false;
        ticket_charge(ticket, began_us);
        more = has_released_output(connection);
        bool has_time = writes < WRITES_PER_TURN_LEAST || ticket_has_time(ticket);
        // libwebsockets allows another write in the same callback once it has said there is room.
        if (more && (!has_time || lws_send_pipe_choked(connection->wsi)))
            return lws_callback_on_writable(connection->wsi) >= 0;
    }
    if (websocket->paused && !should_pause(websocket)) {
        websocket->paused = false;
        lws_rx_flow_control(connection->wsi, 1);
    }
    return true;
}

void net_ping(struct net_connection *socket)
{
    socket->websocket.ping_due = true;
    release_hold(socket);
}

void websocket_hear(struct net_connection *connection)
{
    connection_heard(connection);
    if (connection->websocket.owner)
        connection->net->handlers.on_sign_of_life(connection->websocket.owner);
}

void websocket_forget(struct net_connection *connection)
{
    struct websocket *websocket = &connection->websocket;
    websocket->closing = true;
    if (websocket->owner) {
        int64_t began_us = ticket_begin_work(&connection->ticket);
        release_owner(connection);
        ticket_charge(&connection->ticket, began_us);
    }
    while (websocket->queue)
        dequeue(websocket);
    while (websocket->inbox)
        drop_first_incoming(websocket);
    free(websocket->request);
    free(websocket->fragments);
    tally_remove(&connection->net->sockets_by_address, websocket->address_tally);
    *websocket = (struct websocket){.closing = true};
}
