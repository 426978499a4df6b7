#include "fuzz/harness/doors.h"

#include "daemon/host.h"
#include "fuzz/harness/expect.h"
#include "fuzz/harness/stage.h"
#include "net/connection.h"
#include "protocol/messages.h"

#include <poll.h>
#include <unistd.h>

enum { QUIET_TURNS = 2, TURNS_MAX = 10000 };

static const char proxy[] = "::ffff:127.0.0.1", stranger[] = "2001:db8::";

// Low enough for one input to reach them.
static const struct api_limits limits = {
    .signups_per_hour = 3, .logins_per_minute = 10, .joins_per_second = 1};

static void on_request(void *context, struct net_exchange *exchange,
                       const struct net_request *request)
{
    struct doors *doors = context;
    EXPECT(doors->proxied || strcmp(request->address, stranger) == 0, "a stranger passes for %s",
           request->address);
    struct in6_addr address;
    EXPECT(inet_pton(AF_INET, request->address, &address) == 1 ||
               inet_pton(AF_INET6, request->address, &address) == 1,
           "a request is put down to \"%s\"", request->address);
    api_handle(&doors->api, exchange, request);
}

static const char *error_body(void *doors, const char *code, const char *message)
{
    (void)doors;
    return message_error(code, message).bytes;
}

static void *on_upgrade(void *doors, const struct net_request *request, struct net_refusal *refusal,
                        int64_t *wait_us)
{
    return api_admit(&((struct doors *)doors)->api, request, refusal, wait_us);
}

static void on_open(void *context, void *session, struct net_connection *socket)
{
    (void)context;
    session_begin(session, socket);
}

static void on_message(void *context, void *session, const char *text, size_t length)
{
    (void)context;
    session_receive(session, text, length);
}

static void on_sign_of_life(void *session)
{
    session_note_alive(session);
}

static void on_close(void *session)
{
    session_end(session);
}

static void survey_nothing(void *daemon)
{
    (void)daemon;
}

static struct machine_time stopped_clock(void *context)
{
    (void)context;
    return STAGE_START;
}

static void open_realm(struct doors *doors)
{
    struct realm_host host = host_on_loop(&doors->loop);
    host.now = stopped_clock;
    host.cpu_time_us = NULL;
    struct refusal refusal;
    stage_restore();
    doors->realm = doors->admin_socket.context.realm = realm_open(doors->settings, &host, &refusal);
    EXPECT(doors->realm, "%s", refusal.message);
    doors->rows_at_start = stage_rows_written(doors->realm);
}

void doors_start(struct doors *doors)
{
    signal(SIGPIPE, SIG_IGN);
    uv_loop_init(&doors->loop);
    doors->settings = stage_build();
    open_realm(doors);
    api_init(&doors->api, &doors->loop, doors->realm, limits);

    struct refusal refusal;
    EXPECT(admin_socket_bind(&doors->admin_socket, doors->settings->database_path, &refusal), "%s",
           refusal.message);
    admin_socket_open(&doors->admin_socket, &doors->loop,
                      (struct admin_context){doors->realm, survey_nothing, NULL});

    struct net_settings settings = {
        .listen = "127.0.0.1:0",
        .trusted_proxies = "127.0.0.1, 10.0.0.0/9, fd00::/8",
        .client_dir = "tests/fuzz/client",
        .cookie_name = "loft_fuzz",
        .connections_max = 1000,
        .sockets_per_address = 3,
        .ping_interval_ms = 1000000,
    };
    struct net_handlers handlers = {doors,   on_request, error_body, on_upgrade,
                                    on_open, on_message, on_close,   on_sign_of_life};
    char error[NET_ERROR_BYTES];
    doors->net = net_start(&doors->loop, &settings, &handlers, error);
    EXPECT(doors->net, "%s", error);
    api_publish_catalog(&doors->api, doors->net);
    listener_stop(&doors->net->listener); // nobody else is to come in
}

int doors_connect(struct doors *doors, bool proxied)
{
    int ends[2];
    EXPECT(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends) == 0, "no socket pair");
    struct sockaddr_in6 peer = {.sin6_family = AF_INET6};
    inet_pton(AF_INET6, proxied ? proxy : stranger, &peer.sin6_addr);
    doors->proxied = proxied;
    connection_accept(&doors->net->listener, ends[0], (struct sockaddr *)&peer);
    return doors->clients[doors->client_count++] = ends[1];
}

int doors_connect_admin(struct doors *doors)
{
    const struct sockaddr_un *address = &doors->admin_socket.address.socket;
    int fd = socket(AF_UNIX, SOCK_STREAM, 0);
    EXPECT(connect(fd, (const struct sockaddr *)address, sizeof *address) == 0,
           "the admin's socket is shut");
    return fd;
}

static bool waits_for_threads(const struct doors *doors)
{
    return doors->loop.active_reqs.count > 0;
}

static bool has_work(const struct doors *doors)
{
    struct pollfd events = {.fd = uv_backend_fd(&doors->loop), .events = POLLIN};
    return waits_for_threads(doors) || uv_backend_timeout(&doors->loop) == 0 ||
           poll(&events, 1, 0) > 0;
}

void doors_settle(struct doors *doors)
{
    for (int turns = 0, quiet = 0; quiet < QUIET_TURNS; turns++) {
        EXPECT(turns < TURNS_MAX, "the loop spins");
        uv_run(&doors->loop, waits_for_threads(doors) ? UV_RUN_ONCE : UV_RUN_NOWAIT);
        EXPECT(realm_commit(doors->realm), "cannot save: %s",
               store_error(realm_store(doors->realm)));
        net_release(doors->net);
        admin_socket_release(&doors->admin_socket);
        json_reset();
        quiet = has_work(doors) ? 0 : quiet + 1;
    }
}

void doors_reset(struct doors *doors)
{
    while (doors->client_count > 0)
        close(doors->clients[--doors->client_count]);
    doors_settle(doors);
    EXPECT(net_connection_count(doors->net) == 0 && !doors->admin_socket.clients &&
               realm_metrics(doors->realm)->players_online == 0,
           "a connection outlives its client");

    // Most inputs are refused, and opening the realm is most of the cost of the others.
    if (stage_rows_written(doors->realm) != doors->rows_at_start) {
        stage_audit(doors->realm);
        realm_close(doors->realm);
        open_realm(doors);
    }
    api_free(&doors->api);
    api_init(&doors->api, &doors->loop, doors->realm, limits);
}
