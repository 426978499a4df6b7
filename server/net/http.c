#include "net/http.h"

#include "base/memory.h"
#include "net/release.h"
#include "net/request.h"
#include "net/response.h"

#include <unistd.h>

// A body over the limit is read and dropped up to this size, so that its sender gets to hear why.
enum { DRAINED_BYTES_MAX = 1024 * 1024 };

enum { PART_US = 30 }; // about what it takes to write one part of a response

static const struct net_refusal too_large = {413, "too_large",
                                             "A request's body can have at most 16 KiB."};
static const struct net_refusal no_length = {411, "no_length",
                                             "A request's body needs a Content-Length."};
static const struct net_refusal wants_get = {405, "bad_method", "This address takes a GET."};
static const struct net_refusal wants_post = {405, "bad_method", "This address takes a POST."};

enum stage { READING, WAITING, WITH_HANDLER, ANSWERED, WRITTEN };

struct net_exchange {
    struct net *net;
    struct net_connection *connection; // NULL if it closed while the handler had the request
    enum stage stage;
    struct net_request request;
    struct request_head head;
    size_t declared_bytes;
    bool surplus; // its address has too many connections
    bool body_unread, body_ended;
    bool continue_due; // the client waits to be asked for its body
    char *body;

    uint64_t batch;
    struct response response;
    bool part_paid; // its next part has waited for its turn, and been charged
    char *answer;
    const char *allow;
    char set_cookie[SITE_COOKIE_HEADER_BYTES];
};

static void on_discarded(uv_fs_t *request)
{
    uv_fs_req_cleanup(request);
    free(request);
}

void net_discard_file(uv_loop_t *loop, int fd)
{
    if (fd >= 0)
        uv_fs_close(loop, memory_new(sizeof(uv_fs_t)), fd, on_discarded);
}

static void free_exchange(struct net_exchange *exchange)
{
    if (exchange->response.from_file)
        net_discard_file(exchange->net->loop, exchange->response.fd);
    if (exchange->body)
        explicit_bzero(exchange->body, exchange->request.body_length); // it may hold a password
    free(exchange->body);
    free(exchange->answer);
    free(exchange);
}

static void respond(struct net_exchange *exchange, struct response response)
{
    exchange->response = response;
    if (!exchange->connection) {
        free_exchange(exchange);
        return;
    }
    exchange->stage = ANSWERED;
    exchange->batch = exchange->net->batch;
    exchange->response.allow = exchange->allow;
    exchange->response.omit_body = !exchange->head.wants_body;
    release_hold(exchange->connection);
}

void net_answer(struct net_exchange *exchange, unsigned status, const char *json,
                const char *cookie)
{
    exchange->answer = memory_copy_text(json);
    struct response response = response_of_json(status, exchange->answer);
    if (cookie) {
        site_write_cookie(&exchange->net->site, cookie, exchange->set_cookie);
        response.set_cookie = exchange->set_cookie;
    }
    respond(exchange, response);
}

void net_answer_text(struct net_exchange *exchange, unsigned status, const char *type,
                     const char *text)
{
    exchange->answer = memory_copy_text(text);
    respond(exchange,
            (struct response){.status = status, .content = {exchange->answer, strlen(text), type}});
}

void net_answer_file(struct net_exchange *exchange, int fd)
{
    struct response response = response_of_json(200, "");
    response.from_file = true;
    response.fd = fd;
    response.content.length = (size_t)lseek(fd, 0, SEEK_END);
    respond(exchange, response);
}

bool net_is_abandoned(const struct net_exchange *exchange)
{
    return !exchange->connection;
}

void net_refuse_for(struct net_exchange *exchange, struct net_refusal refusal, int64_t wait_us)
{
    struct response response = response_of_refusal(&exchange->net->handlers, refusal, wait_us);
    response.content.bytes = exchange->answer = memory_copy_text(response.content.bytes);
    respond(exchange, response);
}

void net_refuse(struct net_exchange *exchange, struct net_refusal refusal)
{
    net_refuse_for(exchange, refusal, 0);
}

bool net_require_method(struct net_exchange *exchange, enum net_method method)
{
    if (exchange->request.method == method)
        return true;
    exchange->allow = method == NET_POST ? "POST" : "GET, HEAD";
    net_refuse(exchange, method == NET_POST ? wants_post : wants_get);
    return false;
}

static bool find_file(struct net_exchange *exchange, struct file_content *content)
{
    if (exchange->request.private)
        return false;
    char encodings[256];
    request_header(exchange->connection->wsi, WSI_TOKEN_HTTP_ACCEPT_ENCODING, encodings,
                   sizeof encodings);
    return files_find(exchange->net->files, exchange->request.path, encodings, content);
}

static void serve_file(struct net_exchange *exchange, struct file_content content)
{
    if (!net_require_method(exchange, NET_GET))
        return;
    bool unchanged = content.etag && request_has_etag(exchange->connection->wsi, content.etag);
    respond(exchange, (struct response){.status = unchanged ? 304 : 200, .content = content});
}

static void dispatch(struct net_exchange *exchange)
{
    const struct net_handlers *handlers = &exchange->net->handlers;
    struct file_content content;
    exchange->stage = WITH_HANDLER;
    ticket_charge_us(&exchange->connection->ticket, PART_US);
    exchange->request.body = exchange->body ? exchange->body : "";

    // No path takes another method, which is the cause to name, whatever else is wrong.
    bool body_matters = exchange->request.method != NET_OTHER_METHOD;
    if (body_matters && exchange->declared_bytes > NET_MESSAGE_BYTES_MAX)
        net_refuse(exchange, too_large);
    else if (body_matters && exchange->body_unread)
        net_refuse(exchange, no_length);
    else if (exchange->request.method == NET_POST && !exchange->head.origin_allowed)
        net_refuse(exchange, request_foreign_origin);
    else if (find_file(exchange, &content))
        serve_file(exchange, content);
    else
        handlers->on_request(handlers->context, exchange, &exchange->request);
}

static void dispatch_in_turn(struct net_exchange *exchange)
{
    // libwebsockets' deadline would cut off a slow download. The heartbeat closes a stalled one.
    lws_set_timeout(exchange->connection->wsi, NO_PENDING_TIMEOUT, 0);
    exchange->stage = WAITING;
    struct ticket *ticket = &exchange->connection->ticket;
    if (exchange->surplus) {
        net_refuse(exchange, connection_too_many);
    } else if (ticket_admit(ticket, LINE_REQUESTS)) {
        int64_t began_us = ticket_begin_work(ticket);
        dispatch(exchange);
        ticket_charge(ticket, began_us);
    }
}

void http_resume(struct net_connection *connection)
{
    struct net_exchange *exchange = connection->exchange;
    if (exchange->stage == WAITING) {
        dispatch(exchange);
        return;
    }
    exchange->part_paid = true;
    ticket_charge_us(&connection->ticket, PART_US);
    lws_callback_on_writable(connection->wsi);
}

bool http_begin(struct net_connection *connection)
{
    if (connection->exchange)
        return false; // a second request
    struct net_exchange *exchange = memory_new(sizeof *exchange);
    connection->exchange = exchange;
    connection_heard(connection);
    exchange->net = connection->net;
    exchange->connection = connection;
    exchange->head = request_read(connection, &exchange->request);
    exchange->surplus = !connection_attribute(connection, exchange->request.address);

    char length[24];
    request_header(connection->wsi, WSI_TOKEN_HTTP_CONTENT_LENGTH, length, sizeof length);
    bool is_number = length[strspn(length, "0123456789")] == '\0';
    exchange->declared_bytes = is_number ? strtoull(length, NULL, 10) : 0;
    bool chunked = lws_hdr_total_length(connection->wsi, WSI_TOKEN_HTTP_TRANSFER_ENCODING) > 0;
    bool may_have_body = exchange->request.method != NET_GET;
    bool waits = request_expects_continue(connection->wsi);
    exchange->body_unread =
        chunked || !is_number || (may_have_body && !length[0]) ||
        exchange->declared_bytes > (waits ? NET_MESSAGE_BYTES_MAX : DRAINED_BYTES_MAX);

    if (exchange->body_unread || exchange->declared_bytes == 0) {
        dispatch_in_turn(exchange);
        return true;
    }
    if (exchange->declared_bytes <= NET_MESSAGE_BYTES_MAX)
        exchange->body = memory_new(exchange->declared_bytes);
    exchange->continue_due = waits;
    return !waits || lws_callback_on_writable(connection->wsi) >= 0;
}

bool http_receive_body(struct net_connection *connection, const char *bytes, size_t length)
{
    struct net_exchange *exchange = connection->exchange;
    if (!exchange || !exchange->body)
        return true;
    // libwebsockets 4.3 passes on what follows a body as more of it, and then never reports its
    // end.
    if (length > exchange->declared_bytes - exchange->request.body_length)
        return false;
    memcpy(exchange->body + exchange->request.body_length, bytes, length);
    exchange->request.body_length += length;
    return true;
}

bool http_end_body(struct net_connection *connection)
{
    // If any bytes follow the body, libwebsockets 4.1 reports its end again and again, and serves
    // nobody else until the connection is closed.
    struct net_exchange *exchange = connection->exchange;
    if (!exchange || exchange->body_ended)
        return false;
    exchange->body_ended = true;
    if (exchange->stage == READING)
        dispatch_in_turn(exchange);
    return true;
}

bool http_write(struct net_connection *connection)
{
    struct net_exchange *exchange = connection->exchange;
    if (exchange && exchange->stage == READING && exchange->continue_due) {
        exchange->continue_due = false;
        return response_write_continue(connection->wsi);
    }
    if (!exchange || exchange->stage < ANSWERED || exchange->batch == connection->net->batch)
        return true;
    if (exchange->stage == WRITTEN)
        return false;

    connection_heard(connection);
    // The first part came with the request's turn, and each later one takes a turn of its own.
    bool is_paid = !exchange->response.begun || exchange->part_paid;
    if (!is_paid && !ticket_admit(&connection->ticket, LINE_REQUESTS))
        return true;
    exchange->part_paid = false;
    if (!is_paid)
        ticket_charge_us(&connection->ticket, PART_US);
    enum response_progress progress = response_write(connection->wsi, &exchange->response);
    if (progress == RESPONSE_FINISHED)
        exchange->stage = WRITTEN;
    // It is writable again only when libwebsockets has handed on all that it holds.
    return progress != RESPONSE_FAILED && lws_callback_on_writable(connection->wsi) >= 0;
}

void http_forget(struct net_connection *connection)
{
    struct net_exchange *exchange = connection->exchange;
    connection->exchange = NULL;
    if (exchange && exchange->stage == WITH_HANDLER)
        exchange->connection = NULL;
    else if (exchange)
        free_exchange(exchange);
}
