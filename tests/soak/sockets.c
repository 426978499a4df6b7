#include "soak/sockets.h"

#include "base/memory.h"

#include <libwebsockets.h>
#include <sys/resource.h>
#include <utlist.h>

enum { DESCRIPTORS_MAX = 65536, READ_BYTES = 4096 };

struct queued_message {
    struct queued_message *prev, *next;
    enum lws_write_protocol kind;
    size_t length;
    unsigned char bytes[]; // after LWS_PRE of room for the frame's header
};

// A websocket, or else an HTTP request.
struct websocket {
    struct sockets *sockets;
    struct lws *wsi;
    void *owner;
    const struct websocket_handlers *handlers; // of a websocket
    answer_handler *on_answer;                 // of a request
    bool dialling, failed;                     // within, and during, the call that connects
    int status;
    char cookie[COOKIE_BYTES]; // to send, and then as set
    struct queued_message *queue;
    char *input;
    size_t input_bytes;
};

static void enqueue(struct websocket *websocket, const char *bytes, size_t length,
                    enum lws_write_protocol kind)
{
    struct queued_message *queued = memory_new(sizeof *queued + LWS_PRE + length);
    queued->kind = kind;
    queued->length = length;
    memcpy(queued->bytes + LWS_PRE, bytes, length);
    DL_APPEND(websocket->queue, queued);
}

static void dequeue(struct websocket *websocket)
{
    struct queued_message *first = websocket->queue;
    DL_DELETE(websocket->queue, first);
    free(first);
}

static void websocket_free(struct websocket *websocket)
{
    while (websocket->queue)
        dequeue(websocket);
    websocket->sockets->open_count--;
    free(websocket->input);
    free(websocket);
}

static void finish(struct websocket *websocket, struct lws *wsi, int status)
{
    lws_set_opaque_user_data(wsi, NULL);
    websocket->failed = true;
    if (websocket->dialling)
        return;
    if (websocket->handlers)
        websocket->handlers->on_end(websocket->owner, status);
    else
        websocket->on_answer(
            websocket->owner,
            &(struct answer){status, websocket->input, websocket->input_bytes, websocket->cookie});
    websocket_free(websocket);
}

static void gather(struct websocket *websocket, const char *bytes, size_t length)
{
    websocket->input = memory_resize(websocket->input, websocket->input_bytes + length);
    memcpy(websocket->input + websocket->input_bytes, bytes, length);
    websocket->input_bytes += length;
}

static int add_headers(struct websocket *websocket, unsigned char **place, size_t room)
{
    unsigned char *end = *place + room;
    if (websocket->cookie[0] &&
        lws_add_http_header_by_token(websocket->wsi, WSI_TOKEN_HTTP_COOKIE,
                                     (unsigned char *)websocket->cookie,
                                     (int)strlen(websocket->cookie), place, end))
        return -1;
    if (!websocket->queue)
        return 0;
    lws_client_http_body_pending(websocket->wsi, 1);
    lws_callback_on_writable(websocket->wsi);
    return lws_add_http_header_content_length(websocket->wsi, websocket->queue->length, place, end);
}

static void read_head(struct websocket *websocket)
{
    char header[4 * COOKIE_BYTES] = "";
    lws_hdr_copy(websocket->wsi, header, sizeof header, WSI_TOKEN_HTTP_SET_COOKIE);
    snprintf(websocket->cookie, sizeof websocket->cookie, "%.*s", (int)strcspn(header, ";"),
             header);
    websocket->status = (int)lws_http_client_http_response(websocket->wsi);
}

static int read_body(struct lws *wsi)
{
    char buffer[LWS_PRE + READ_BYTES];
    char *place = buffer + LWS_PRE;
    int room = READ_BYTES;
    return lws_http_client_read(wsi, &place, &room) < 0 ? -1 : 0;
}

static int write_queue(struct websocket *websocket)
{
    while (websocket->queue) {
        struct queued_message *first = websocket->queue;
        if (!websocket->handlers)
            lws_client_http_body_pending(websocket->wsi, 0);
        if (lws_write(websocket->wsi, first->bytes + LWS_PRE, first->length, first->kind) < 0)
            return -1;
        dequeue(websocket);
        if (websocket->queue && lws_send_pipe_choked(websocket->wsi))
            return lws_callback_on_writable(websocket->wsi) < 0 ? -1 : 0;
    }
    return 0;
}

static void receive(struct websocket *websocket, const char *bytes, size_t length)
{
    gather(websocket, bytes, length);
    if (!lws_is_final_fragment(websocket->wsi))
        return;
    websocket->handlers->on_message(websocket->owner, websocket->input, websocket->input_bytes);
    websocket->input_bytes = 0;
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                    size_t length)
{
    (void)user;
    struct websocket *websocket = wsi ? lws_get_opaque_user_data(wsi) : NULL;
    if (!websocket)
        return reason == LWS_CALLBACK_RECEIVE_CLIENT_HTTP ? -1 : 0;
    websocket->wsi = wsi;
    switch (reason) {
    case LWS_CALLBACK_CLIENT_APPEND_HANDSHAKE_HEADER:
        return add_headers(websocket, in, length);
    case LWS_CALLBACK_CLIENT_WRITEABLE:
    case LWS_CALLBACK_CLIENT_HTTP_WRITEABLE:
        return write_queue(websocket);
    case LWS_CALLBACK_CLIENT_RECEIVE:
        receive(websocket, in, length);
        return 0;
    case LWS_CALLBACK_ESTABLISHED_CLIENT_HTTP:
        read_head(websocket);
        return 0;
    case LWS_CALLBACK_RECEIVE_CLIENT_HTTP:
        return read_body(wsi);
    case LWS_CALLBACK_RECEIVE_CLIENT_HTTP_READ:
        gather(websocket, in, length);
        return 0;
    case LWS_CALLBACK_COMPLETED_CLIENT_HTTP:
        finish(websocket, wsi, websocket->status);
        return -1;
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
        finish(websocket, wsi, websocket->handlers ? websocket->status : 0);
        return 0;
    case LWS_CALLBACK_CLIENT_CLOSED:
    case LWS_CALLBACK_CLOSED_CLIENT_HTTP:
    case LWS_CALLBACK_WSI_DESTROY:
        finish(websocket, wsi, 0);
        return 0;
    default:
        return 0;
    }
}

static const struct lws_protocols protocols[] = {
    {.name = "bot", .callback = on_event, .rx_buffer_size = READ_BYTES},
    {0},
};

bool sockets_start(struct sockets *sockets, uv_loop_t *loop)
{
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max < DESCRIPTORS_MAX ? limit.rlim_max : DESCRIPTORS_MAX;
    setrlimit(RLIMIT_NOFILE, &limit);
    signal(SIGPIPE, SIG_IGN);

    static const lws_retry_bo_t no_pings = {0};
    lws_set_log_level(0, NULL);
    struct lws_context_creation_info info = {
        .port = CONTEXT_PORT_NO_LISTEN,
        .protocols = protocols,
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_UV_NO_SIGSEGV_SIGFPE_SPIN,
        .foreign_loops = (void *[]){loop},
        .retry_and_idle_policy = &no_pings,
        .http_proxy_address = "", // and not the environment's
    };
    *sockets = (struct sockets){.context = lws_create_context(&info)};
    return sockets->context != NULL;
}

bool sockets_set_url(struct sockets *sockets, const char *url)
{
    char parts[sizeof sockets->host];
    snprintf(parts, sizeof parts, "%s", url);
    const char *scheme, *host, *path;
    if (lws_parse_uri(parts, &scheme, &host, &sockets->port, &path) || strcmp(scheme, "http") != 0)
        return false;
    snprintf(sockets->host, sizeof sockets->host, "%s", host);
    int length = snprintf(sockets->prefix, sizeof sockets->prefix, "/%s", path);
    while (length > 0 && sockets->prefix[length - 1] == '/')
        sockets->prefix[--length] = '\0';
    return true;
}

struct sockets *sockets_from(struct sockets *sockets, const char *source)
{
    sockets->next_source = source;
    return sockets;
}

// `method` is NULL for a websocket.
static struct websocket *connect_to_realm(struct websocket model, const char *method,
                                          struct request request)
{
    struct sockets *sockets = model.sockets;
    const char *source = sockets->next_source;
    sockets->next_source = NULL;
    if (sockets->port == 0)
        return NULL;
    struct websocket *websocket = memory_new(sizeof *websocket);
    *websocket = model;
    sockets->open_count++;
    snprintf(websocket->cookie, sizeof websocket->cookie, "%s", request.cookie);
    if (request.body)
        enqueue(websocket, request.body, strlen(request.body), LWS_WRITE_HTTP_FINAL);

    char path[2 * sizeof sockets->prefix];
    snprintf(path, sizeof path, "%s%s", sockets->prefix, request.path);
    struct lws_client_connect_info info = {
        .context = sockets->context,
        .address = sockets->host,
        .port = sockets->port,
        .iface = source,
        .host = sockets->host,
        .path = path,
        .method = method,
        .local_protocol_name = protocols[0].name,
        .ssl_connection = LCCSCF_HTTP_NO_FOLLOW_REDIRECT,
        .opaque_user_data = websocket,
    };
    websocket->dialling = true;
    struct lws *wsi = lws_client_connect_via_info(&info);
    websocket->dialling = false;
    if (wsi && !websocket->failed) {
        websocket->wsi = wsi;
        return websocket;
    }
    if (websocket->wsi && !websocket->failed)
        lws_set_opaque_user_data(websocket->wsi, NULL);
    websocket_free(websocket);
    return NULL;
}

bool sockets_request(struct sockets *sockets, struct request request, answer_handler *handler,
                     void *owner)
{
    struct websocket model = {.sockets = sockets, .owner = owner, .on_answer = handler};
    return connect_to_realm(model, request.body ? "POST" : "GET", request) != NULL;
}

struct websocket *sockets_connect(struct sockets *sockets, const char *client, const char *cookie,
                                  const struct websocket_handlers *handlers, void *owner)
{
    char path[96];
    snprintf(path, sizeof path, "/ws?client=%s", client);
    struct websocket model = {.sockets = sockets, .owner = owner, .handlers = handlers};
    return connect_to_realm(model, NULL, (struct request){path, NULL, cookie});
}

void websocket_send(struct websocket *websocket, const char *bytes, size_t length, bool binary)
{
    enqueue(websocket, bytes, length, binary ? LWS_WRITE_BINARY : LWS_WRITE_TEXT);
    lws_callback_on_writable(websocket->wsi);
}

void websocket_stop_reading(struct websocket *websocket)
{
    int little = READ_BYTES;
    setsockopt(lws_get_socket_fd(websocket->wsi), SOL_SOCKET, SO_RCVBUF, &little, sizeof little);
    lws_rx_flow_control(websocket->wsi, 0);
}

void websocket_close(struct websocket *websocket, bool reset)
{
    struct lws *wsi = websocket->wsi;
    struct linger linger = {.l_onoff = reset};
    setsockopt(lws_get_socket_fd(wsi), SOL_SOCKET, SO_LINGER, &linger, sizeof linger);
    lws_set_opaque_user_data(wsi, NULL);
    websocket_free(websocket);
    lws_set_timeout(wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
}
