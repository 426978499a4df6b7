#include "fuzz/harness/endpoints.h"

#include "base/scratch.h"
#include "commands/dispatch.h"
#include "daemon/host.h"
#include "fuzz/harness/expect.h"
#include "fuzz/harness/fixture.h"
#include "net/connection.h"
#include "protocol/messages.h"
#include "realm/session.h"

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
    struct endpoints *endpoints = context;
    EXPECT(endpoints->proxied || strcmp(request->address, stranger) == 0,
           "a stranger passes for %s", request->address);
    struct in6_addr address;
    EXPECT(inet_pton(AF_INET, request->address, &address) == 1 ||
               inet_pton(AF_INET6, request->address, &address) == 1,
           "a request is put down to \"%s\"", request->address);
    api_handle(&endpoints->api, exchange, request);
}

static const char *error_body(void *endpoints, const char *code, const char *message)
{
    (void)endpoints;
    return message_error(code, message).bytes;
}

static void *on_upgrade(void *endpoints, const struct net_request *request,
                        struct net_refusal *refusal, int64_t *wait_us)
{
    return api_admit(&((struct endpoints *)endpoints)->api, request, refusal, wait_us);
}

static void on_open(void *context, void *session, struct net_connection *socket)
{
    (void)context;
    session_begin(session, socket);
}

static void on_message(void *context, void *session, const char *text, size_t length)
{
    (void)context;
    dispatch_message(session, text, length);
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
    return FIXTURE_START;
}

static void open_realm(struct endpoints *endpoints)
{
    struct realm_host host = host_on_loop(&endpoints->loop);
    host.now = stopped_clock;
    host.cpu_time_us = NULL;
    struct refusal refusal;
    fixture_restore();
    endpoints->realm = endpoints->admin_socket.context.realm =
        realm_open(endpoints->settings, &host, &refusal);
    EXPECT(endpoints->realm, "%s", refusal.message);
    endpoints->rows_at_start = fixture_rows_written(endpoints->realm);
}

void endpoints_start(struct endpoints *endpoints)
{
    signal(SIGPIPE, SIG_IGN);
    uv_loop_init(&endpoints->loop);
    endpoints->settings = fixture_build();
    open_realm(endpoints);
    api_init(&endpoints->api, &endpoints->loop, endpoints->realm, limits);

    struct refusal refusal;
    EXPECT(
        admin_socket_bind(&endpoints->admin_socket, endpoints->settings->database_path, &refusal),
        "%s", refusal.message);
    admin_socket_open(&endpoints->admin_socket, &endpoints->loop,
                      (struct admin_context){endpoints->realm, survey_nothing, NULL,
                                             .deletions = &endpoints->api.accounts.deletions,
                                             .exports = &endpoints->api.accounts.exports});

    struct net_settings settings = {
        .listen = "127.0.0.1:0",
        .trusted_proxies = "127.0.0.1, 10.0.0.0/9, fd00::/8",
        .client_dir = "tests/fuzz/client",
        .cookie_name = "loft_fuzz",
        .connections_max = 1000,
        .sockets_per_address = 3,
        .ping_interval_ms = 1000000,
    };
    struct net_handlers handlers = {endpoints, on_request, error_body, on_upgrade,
                                    on_open,   on_message, on_close,   on_sign_of_life};
    char error[NET_ERROR_BYTES];
    endpoints->net = net_start(&endpoints->loop, &settings, &handlers, error);
    EXPECT(endpoints->net, "%s", error);
    api_attach(&endpoints->api, endpoints->net);
    listener_stop(&endpoints->net->listener); // nobody else is to come in
}

int endpoints_connect(struct endpoints *endpoints, bool proxied)
{
    int ends[2];
    EXPECT(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends) == 0, "no socket pair");
    struct sockaddr_in6 peer = {.sin6_family = AF_INET6};
    inet_pton(AF_INET6, proxied ? proxy : stranger, &peer.sin6_addr);
    endpoints->proxied = proxied;
    connection_accept(&endpoints->net->listener, ends[0], (struct sockaddr *)&peer);
    return endpoints->clients[endpoints->client_count++] = ends[1];
}

int endpoints_connect_admin(struct endpoints *endpoints)
{
    const struct sockaddr_un *address = &endpoints->admin_socket.address.socket;
    int fd = socket(AF_UNIX, SOCK_STREAM, 0);
    EXPECT(connect(fd, (const struct sockaddr *)address, sizeof *address) == 0,
           "the admin's socket is shut");
    return fd;
}

static bool waits_for_threads(const struct endpoints *endpoints)
{
    return endpoints->loop.active_reqs.count > 0;
}

static bool has_work(const struct endpoints *endpoints)
{
    struct pollfd events = {.fd = uv_backend_fd(&endpoints->loop), .events = POLLIN};
    return waits_for_threads(endpoints) || uv_backend_timeout(&endpoints->loop) == 0 ||
           poll(&events, 1, 0) > 0;
}

void endpoints_settle(struct endpoints *endpoints)
{
    for (int turns = 0, quiet = 0; quiet < QUIET_TURNS; turns++) {
        EXPECT(turns < TURNS_MAX, "the loop spins");
        uv_run(&endpoints->loop, waits_for_threads(endpoints) ? UV_RUN_ONCE : UV_RUN_NOWAIT);
        EXPECT(realm_commit(endpoints->realm), "cannot save: %s",
               store_error(realm_store(endpoints->realm)));
        net_release(endpoints->net);
        admin_socket_release(&endpoints->admin_socket);
        scratch_reset();
        quiet = has_work(endpoints) ? 0 : quiet + 1;
    }
}

void endpoints_reset(struct endpoints *endpoints)
{
    while (endpoints->client_count > 0)
        close(endpoints->clients[--endpoints->client_count]);
    endpoints_settle(endpoints);
    EXPECT(net_connection_count(endpoints->net) == 0 && !endpoints->admin_socket.clients &&
               realm_metrics(endpoints->realm)->players_online == 0,
           "a connection outlives its client");

    // Most inputs are refused, and opening the realm is most of the cost of the others.
    if (fixture_rows_written(endpoints->realm) != endpoints->rows_at_start) {
        fixture_audit(endpoints->realm);
        realm_close(endpoints->realm);
        open_realm(endpoints);
    }
    api_free(&endpoints->api);
    api_init(&endpoints->api, &endpoints->loop, endpoints->realm, limits);
    endpoints->api.accounts.net = endpoints->net;
}
