#include "soak/wire.h"

#include "base/memory.h"

#include <libwebsockets.h>
#include <sys/resource.h>
#include <utlist.h>

enum { DESCRIPTORS_MAX = 65536, READ_BYTES = 4096 };

struct parcel {
    struct parcel *prev, *next;
    enum lws_write_protocol kind;
    size_t length;
    unsigned char bytes[]; // after LWS_PRE of room for the frame's header
};

// A websocket, or else an HTTP request.
struct line {
    struct wire *wire;
    struct lws *wsi;
    void *owner;
    const struct line_handlers *handlers; // of a websocket
    answer_handler *on_answer;            // of a request
    bool dialling, failed;                // within, and during, the call that connects
    int status;
    char cookie[COOKIE_BYTES]; // to send, and then as set
    struct parcel *queue;
    char *input;
    size_t input_bytes;
};

static void enqueue(struct line *line, const char *bytes, size_t length,
                    enum lws_write_protocol kind)
{
    struct parcel *parcel = memory_new(sizeof *parcel + LWS_PRE + length);
    parcel->kind = kind;
    parcel->length = length;
    memcpy(parcel->bytes + LWS_PRE, bytes, length);
    DL_APPEND(line->queue, parcel);
}

static void dequeue(struct line *line)
{
    struct parcel *first = line->queue;
    DL_DELETE(line->queue, first);
    free(first);
}

static void line_free(struct line *line)
{
    while (line->queue)
        dequeue(line);
    line->wire->open_count--;
    free(line->input);
    free(line);
}

static void finish(struct line *line, struct lws *wsi, int status)
{
    lws_set_opaque_user_data(wsi, NULL);
    line->failed = true;
    if (line->dialling)
        return;
    if (line->handlers)
        line->handlers->on_end(line->owner, status);
    else
        line->on_answer(line->owner,
                        &(struct answer){status, line->input, line->input_bytes, line->cookie});
    line_free(line);
}

static void gather(struct line *line, const char *bytes, size_t length)
{
    line->input = memory_resize(line->input, line->input_bytes + length);
    memcpy(line->input + line->input_bytes, bytes, length);
    line->input_bytes += length;
}

static int add_headers(struct line *line, unsigned char **place, size_t room)
{
    unsigned char *end = *place + room;
    if (line->cookie[0] && lws_add_http_header_by_token(line->wsi, WSI_TOKEN_HTTP_COOKIE,
                                                        (unsigned char *)line->cookie,
                                                        (int)strlen(line->cookie), place, end))
        return -1;
    if (!line->queue)
        return 0;
    lws_client_http_body_pending(line->wsi, 1);
    lws_callback_on_writable(line->wsi);
    return lws_add_http_header_content_length(line->wsi, line->queue->length, place, end);
}

static void read_head(struct line *line)
{
    char header[4 * COOKIE_BYTES] = "";
    lws_hdr_copy(line->wsi, header, sizeof header, WSI_TOKEN_HTTP_SET_COOKIE);
    snprintf(line->cookie, sizeof line->cookie, "%.*s", (int)strcspn(header, ";"), header);
    line->status = (int)lws_http_client_http_response(line->wsi);
}

static int read_body(struct lws *wsi)
{
    char buffer[LWS_PRE + READ_BYTES];
    char *place = buffer + LWS_PRE;
    int room = READ_BYTES;
    return lws_http_client_read(wsi, &place, &room) < 0 ? -1 : 0;
}

static int write_queue(struct line *line)
{
    while (line->queue) {
        struct parcel *first = line->queue;
        if (!line->handlers)
            lws_client_http_body_pending(line->wsi, 0);
        if (lws_write(line->wsi, first->bytes + LWS_PRE, first->length, first->kind) < 0)
            return -1;
        dequeue(line);
        if (line->queue && lws_send_pipe_choked(line->wsi))
            return lws_callback_on_writable(line->wsi) < 0 ? -1 : 0;
    }
    return 0;
}

static void receive(struct line *line, const char *bytes, size_t length)
{
    gather(line, bytes, length);
    if (!lws_is_final_fragment(line->wsi))
        return;
    line->handlers->on_message(line->owner, line->input, line->input_bytes);
    line->input_bytes = 0;
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                    size_t length)
{
    (void)user;
    struct line *line = wsi ? lws_get_opaque_user_data(wsi) : NULL;
    if (!line)
        return reason == LWS_CALLBACK_RECEIVE_CLIENT_HTTP ? -1 : 0;
    line->wsi = wsi;
    switch (reason) {
    case LWS_CALLBACK_CLIENT_APPEND_HANDSHAKE_HEADER:
        return add_headers(line, in, length);
    case LWS_CALLBACK_CLIENT_WRITEABLE:
    case LWS_CALLBACK_CLIENT_HTTP_WRITEABLE:
        return write_queue(line);
    case LWS_CALLBACK_CLIENT_RECEIVE:
        receive(line, in, length);
        return 0;
    case LWS_CALLBACK_ESTABLISHED_CLIENT_HTTP:
        read_head(line);
        return 0;
    case LWS_CALLBACK_RECEIVE_CLIENT_HTTP:
        return read_body(wsi);
    case LWS_CALLBACK_RECEIVE_CLIENT_HTTP_READ:
        gather(line, in, length);
        return 0;
    case LWS_CALLBACK_COMPLETED_CLIENT_HTTP:
        finish(line, wsi, line->status);
        return -1;
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
        finish(line, wsi, line->handlers ? line->status : 0);
        return 0;
    case LWS_CALLBACK_CLIENT_CLOSED:
    case LWS_CALLBACK_CLOSED_CLIENT_HTTP:
    case LWS_CALLBACK_WSI_DESTROY:
        finish(line, wsi, 0);
        return 0;
    default:
        return 0;
    }
}

static const struct lws_protocols protocols[] = {
    {.name = "bot", .callback = on_event, .rx_buffer_size = READ_BYTES},
    {0},
};

bool wire_start(struct wire *wire, uv_loop_t *loop)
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
    *wire = (struct wire){.context = lws_create_context(&info)};
    return wire->context != NULL;
}

bool wire_aim(struct wire *wire, const char *url)
{
    char parts[sizeof wire->host];
    snprintf(parts, sizeof parts, "%s", url);
    const char *scheme, *host, *path;
    if (lws_parse_uri(parts, &scheme, &host, &wire->port, &path) || strcmp(scheme, "http") != 0)
        return false;
    snprintf(wire->host, sizeof wire->host, "%s", host);
    int length = snprintf(wire->prefix, sizeof wire->prefix, "/%s", path);
    while (length > 0 && wire->prefix[length - 1] == '/')
        wire->prefix[--length] = '\0';
    return true;
}

struct wire *wire_from(struct wire *wire, const char *source)
{
    wire->next_source = source;
    return wire;
}

// `method` is NULL for a websocket.
static struct line *dial(struct line model, const char *method, struct request request)
{
    struct wire *wire = model.wire;
    const char *source = wire->next_source;
    wire->next_source = NULL;
    if (wire->port == 0)
        return NULL;
    struct line *line = memory_new(sizeof *line);
    *line = model;
    wire->open_count++;
    snprintf(line->cookie, sizeof line->cookie, "%s", request.cookie);
    if (request.body)
        enqueue(line, request.body, strlen(request.body), LWS_WRITE_HTTP_FINAL);

    char path[2 * sizeof wire->prefix];
    snprintf(path, sizeof path, "%s%s", wire->prefix, request.path);
    struct lws_client_connect_info info = {
        .context = wire->context,
        .address = wire->host,
        .port = wire->port,
        .iface = source,
        .host = wire->host,
        .path = path,
        .method = method,
        .local_protocol_name = protocols[0].name,
        .ssl_connection = LCCSCF_HTTP_NO_FOLLOW_REDIRECT,
        .opaque_user_data = line,
    };
    line->dialling = true;
    struct lws *wsi = lws_client_connect_via_info(&info);
    line->dialling = false;
    if (wsi && !line->failed) {
        line->wsi = wsi;
        return line;
    }
    if (line->wsi && !line->failed)
        lws_set_opaque_user_data(line->wsi, NULL);
    line_free(line);
    return NULL;
}

bool wire_request(struct wire *wire, struct request request, answer_handler *handler, void *owner)
{
    struct line model = {.wire = wire, .owner = owner, .on_answer = handler};
    return dial(model, request.body ? "POST" : "GET", request) != NULL;
}

struct line *wire_connect(struct wire *wire, const char *client, const char *cookie,
                          const struct line_handlers *handlers, void *owner)
{
    char path[96];
    snprintf(path, sizeof path, "/ws?client=%s", client);
    struct line model = {.wire = wire, .owner = owner, .handlers = handlers};
    return dial(model, NULL, (struct request){path, NULL, cookie});
}

void line_send(struct line *line, const char *bytes, size_t length, bool binary)
{
    enqueue(line, bytes, length, binary ? LWS_WRITE_BINARY : LWS_WRITE_TEXT);
    lws_callback_on_writable(line->wsi);
}

void line_stop_reading(struct line *line)
{
    int little = READ_BYTES;
    setsockopt(lws_get_socket_fd(line->wsi), SOL_SOCKET, SO_RCVBUF, &little, sizeof little);
    lws_rx_flow_control(line->wsi, 0);
}

void line_close(struct line *line, bool reset)
{
    struct lws *wsi = line->wsi;
    struct linger linger = {.l_onoff = reset};
    setsockopt(lws_get_socket_fd(wsi), SOL_SOCKET, SO_LINGER, &linger, sizeof linger);
    lws_set_opaque_user_data(wsi, NULL);
    line_free(line);
    lws_set_timeout(wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
}
