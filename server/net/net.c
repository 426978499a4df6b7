#include "net/net.h"

#include "base/memory.h"
#include "net/connection.h"
#include "net/http.h"
#include "net/request.h"
#include "net/websocket.h"

#include <sys/resource.h>
#include <utlist.h>

enum {
    RECEIVE_BUFFER_BYTES = 256, // which every websocket keeps; it has room for most commands
    SEND_BYTES = 64 * 1024,
    SPARE_DESCRIPTORS = 64,
    DRAIN_MS = 1000,
};

// An address's part of each turn of the loop, and its budget, which is a quarter of a core.
enum { SLICE_US = 1000, BUDGET_US_PER_SECOND = 250 * 1000, BUDGET_BURST_US = 1000 * 1000 };

static void on_drained(uv_timer_t *timer)
{
    struct net *net = timer->data;
    uv_close((uv_handle_t *)&net->stop_deadline, NULL);
    uv_close((uv_handle_t *)&net->heartbeat, NULL);
    uv_close((uv_handle_t *)&net->next_release, NULL);
    scheduler_stop(&net->scheduler);
    lws_context_destroy(net->context);
}

static void finish_stopping_if_drained(struct net *net)
{
    if (net->stopping && net->connection_count == 0 &&
        !uv_is_closing((uv_handle_t *)&net->stop_deadline))
        uv_timer_start(&net->stop_deadline, on_drained, 0, 0);
}

// False closes the connection.
static bool handle(struct net_connection *connection, enum lws_callback_reasons reason,
                   const char *in, size_t length)
{
    struct net *net = connection->net;
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return http_begin(connection);
    case LWS_CALLBACK_HTTP_BODY:
        return http_receive_body(connection, in, length);
    case LWS_CALLBACK_HTTP_BODY_COMPLETION:
        return http_end_body(connection);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return http_write(connection);
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return !net->stopping && !connection->private && websocket_upgrade(connection, in);
    case LWS_CALLBACK_ESTABLISHED:
        websocket_open(connection);
        return true;
    case LWS_CALLBACK_RECEIVE:
        websocket_receive(connection, in, length);
        return true;
    case LWS_CALLBACK_RECEIVE_PONG:
        websocket_hear(connection);
        return true;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return websocket_write(connection);
    case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE:
        websocket_hear(connection);
        websocket_forget(connection);
        return true;
    case LWS_CALLBACK_CLOSED:
        websocket_forget(connection);
        return true;
    case LWS_CALLBACK_WSI_DESTROY:
        connection_free(connection);
        finish_stopping_if_drained(net);
        return true;
    default:
        return true;
    }
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                    size_t length)
{
    (void)user;
    struct net_connection *connection = wsi ? lws_get_opaque_user_data(wsi) : NULL;
    return !connection || handle(connection, reason, in, length) ? 0 : -1;
}

// libwebsockets sizes its tables by the process's limit, so that is set to just what is needed.
static void fit_descriptor_limit(struct net *net)
{
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    rlim_t wanted = (rlim_t)net->settings.connections_max + SPARE_DESCRIPTORS;
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
    net->settings.connections_max = (int)limit.rlim_cur - SPARE_DESCRIPTORS;
}

static bool start_libwebsockets(struct net *net)
{
    static const struct lws_protocols protocols[] = {
        {.name = "loftkeeper",
         .callback = on_event,
         .rx_buffer_size = RECEIVE_BUFFER_BYTES,
         .tx_packet_size = SEND_BYTES},
        {0},
    };
    // Its own pings are off: its timers are a sorted list, which is slow with thousands of them.
    static const lws_retry_bo_t no_pings = {0};

    struct lws_context_creation_info info = {
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   LWS_SERVER_OPTION_VALIDATE_UTF8,
        .foreign_loops = (void *[]){net->loop},
        .pcontext = &net->context,
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = protocols,
        .retry_and_idle_policy = &no_pings,
        .max_http_header_data = REQUEST_HEAD_BYTES_MAX,
    };
    lws_set_log_level(0, NULL); // it would log every client's mistakes
    net->context = lws_create_context(&info);
    net->vhost = net->context ? lws_create_vhost(net->context, &info) : NULL;
    return net->vhost != NULL;
}

static bool prepare(struct net *net, char error[NET_ERROR_BYTES])
{
    const struct net_settings *settings = &net->settings;
    if (!site_init(&net->site, settings->public_url, settings->cookie_name)) {
        snprintf(error, NET_ERROR_BYTES,
                 "--public-url needs a URL in ASCII, as a browser sends it, such as "
                 "https://example.org/pigeons/, not \"%s\"",
                 settings->public_url);
        return false;
    }
    if (!proxies_parse(settings->trusted_proxies, &net->proxies)) {
        snprintf(error, NET_ERROR_BYTES,
                 "--trusted-proxy needs up to %d addresses or ranges, such as "
                 "127.0.0.1,10.0.0.0/8, not \"%s\"",
                 PROXIES_MAX, settings->trusted_proxies);
        return false;
    }
    if (!files_load(settings->client_dir, &net->files, error) ||
        !listener_bind(&net->listener, settings->listen, error))
        return false;
    if (settings->private_listen &&
        !listener_bind(&net->private_listener, settings->private_listen, error))
        return false;

    fit_descriptor_limit(net);
    if (start_libwebsockets(net))
        return true;
    snprintf(error, NET_ERROR_BYTES,
             "libwebsockets cannot run on libuv; is libwebsockets-evlib-uv installed?");
    return false;
}

// An address that may have any number of sockets may be any number of people, so it has no budget.
static void start_scheduler(struct net *net)
{
    int64_t share = net->settings.time_share;
    net->scheduler = (struct scheduler){.slice_us = share * SLICE_US, .resume = connection_resume};
    if (net->settings.sockets_per_address > 0)
        net->scheduler.budget = rate_of(share * BUDGET_US_PER_SECOND, 1, share * BUDGET_BURST_US);
    scheduler_start(&net->scheduler, net->loop);
}

struct net *net_start(uv_loop_t *loop, const struct net_settings *settings,
                      const struct net_handlers *handlers, char error[NET_ERROR_BYTES])
{
    struct net *net = memory_new(sizeof *net);
    net->loop = loop;
    net->settings = *settings;
    net->handlers = *handlers;
    if (!prepare(net, error)) {
        net_free(net);
        return NULL;
    }

    uv_timer_init(loop, &net->heartbeat);
    uv_timer_init(loop, &net->next_release);
    uv_timer_init(loop, &net->stop_deadline);
    net->heartbeat.data = net->stop_deadline.data = net;
    start_scheduler(net);
    listener_start(&net->listener, loop, connection_accept, net);
    listener_start(&net->private_listener, loop, connection_accept, net);
    return net;
}

const char *net_address(const struct net *net)
{
    return net->listener.address;
}

const char *net_url(const struct net *net)
{
    return net->settings.public_url ? net->settings.public_url : net->listener.url;
}

const char *net_private_address(const struct net *net)
{
    return net->settings.private_listen ? net->private_listener.address : NULL;
}

const char *net_front_page(const struct net *net, size_t *length)
{
    struct file_content page = {0};
    files_find(net->files, "/", "", &page);
    *length = page.length;
    return page.bytes;
}

void net_publish_json(struct net *net, const char *path, const char *json)
{
    files_add_json(&net->files, path, json);
}

bool net_has_public_url(const struct net *net)
{
    return net->settings.public_url != NULL;
}

const struct net_observations *net_observations(const struct net *net)
{
    return &net->observations;
}

bool net_name_address(const struct net *net, const char *typed, char name[NET_ADDRESS_BYTES],
                      bool *is_proxy)
{
    struct address address;
    if (!address_parse(typed, &address))
        return false;
    address_name(address, name);
    *is_proxy = address_is_loopback(address) || (net && proxies_include(&net->proxies, address));
    return true;
}

int net_connection_count(const struct net *net)
{
    return net->connection_count;
}

void net_stop(struct net *net)
{
    net->stopping = true;
    listener_stop(&net->listener);
    listener_stop(&net->private_listener);
    struct net_connection *connection, *next;
    DL_FOREACH_SAFE (net->connections, connection, next) {
        if (!connection->websocket.open && !connection->exchange)
            connection_drop(connection);
    }
    uv_timer_start(&net->stop_deadline, on_drained, DRAIN_MS, 0);
    finish_stopping_if_drained(net);
}

void net_free(struct net *net)
{
    // On a loop that is not its own, libwebsockets is destroyed in two calls.
    if (net->context)
        lws_context_destroy(net->context);
    scheduler_free(&net->scheduler);
    files_free(net->files);
    free(net);
}
