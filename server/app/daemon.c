#include "app/daemon.h"

#include "app/host.h"
#include "base/array.h"
#include "protocol/messages.h"

#include <stdlib.h>
#include <unistd.h>

enum { HOUSEKEEPING_INTERVAL_MS = 10 * 60 * 1000 };

struct daemon {
    uv_loop_t loop;
    struct realm *realm;
    struct api api;
    struct net *net;
    const char *database_path;
    char cookie_name[32];

    uv_prepare_t before_sleep;
    uv_timer_t housekeeping;
    uv_signal_t terminate, interrupt;
};

static void on_request(void *context, struct net_exchange *exchange,
                       const struct net_request *request)
{
    struct daemon *daemon = context;
    api_handle(&daemon->api, exchange, request);
    json_reset();
}

static const char *error_body(const char *code, const char *message)
{
    return message_error(code, message).bytes;
}

static void *on_upgrade(void *context, const struct net_request *request,
                        struct net_refusal *refusal)
{
    struct daemon *daemon = context;
    return api_admit(&daemon->api, request, refusal);
}

static void on_open(void *visit, struct net_connection *socket)
{
    visit_begin(visit, socket);
    json_reset();
}

static void on_message(void *visit, const char *text, size_t length)
{
    visit_receive(visit, text, length);
    json_reset();
}

static void on_close(void *visit)
{
    visit_end(visit);
    json_reset();
}

static void commit_or_exit(struct daemon *daemon)
{
    if (realm_commit(daemon->realm))
        return;
    // Memory is now ahead of the file. Nobody has seen the difference, so leaving at once is safe.
    fprintf(stderr,
            "loftd: stopping, because %s cannot be saved: %s. Nothing that players have seen is "
            "lost.\n",
            daemon->database_path, store_error(realm_store(daemon->realm)));
    _exit(EXIT_FAILURE);
}

// Whatever arrives during the commit's fsync makes up the next one.
static void before_sleep(uv_prepare_t *prepare)
{
    struct daemon *daemon = prepare->loop->data;
    commit_or_exit(daemon);
    net_release(daemon->net);
    json_reset();
}

static void keep_house(uv_timer_t *timer)
{
    struct daemon *daemon = timer->loop->data;
    realm_expire_guests(daemon->realm);
}

static void on_signal(uv_signal_t *handle, int number)
{
    (void)number;
    struct daemon *daemon = handle->loop->data;
    if (!uv_is_active((uv_handle_t *)&daemon->housekeeping))
        return; // already stopping
    uv_timer_stop(&daemon->housekeeping);
    realm_dismiss_all(daemon->realm);
    net_stop(daemon->net);
}

// Runs the loop until net has stopped. The daemon's own handles do not keep it going.
static void serve(struct daemon *daemon)
{
    uv_loop_t *loop = &daemon->loop;
    uv_prepare_init(loop, &daemon->before_sleep);
    uv_prepare_start(&daemon->before_sleep, before_sleep);
    uv_timer_init(loop, &daemon->housekeeping);
    uv_timer_start(&daemon->housekeeping, keep_house, HOUSEKEEPING_INTERVAL_MS,
                   HOUSEKEEPING_INTERVAL_MS);
    uv_signal_init(loop, &daemon->terminate);
    uv_signal_start(&daemon->terminate, on_signal, SIGTERM);
    uv_signal_init(loop, &daemon->interrupt);
    uv_signal_start(&daemon->interrupt, on_signal, SIGINT);

    uv_handle_t *handles[] = {(uv_handle_t *)&daemon->before_sleep,
                              (uv_handle_t *)&daemon->housekeeping,
                              (uv_handle_t *)&daemon->terminate, (uv_handle_t *)&daemon->interrupt};
    for (size_t i = 0; i < ARRAY_LENGTH(handles); i++)
        uv_unref(handles[i]);

    printf("listening on http://%s\n", net_address(daemon->net));
    fflush(stdout);
    uv_run(loop, UV_RUN_DEFAULT);
    commit_or_exit(daemon);

    for (size_t i = 0; i < ARRAY_LENGTH(handles); i++)
        uv_close(handles[i], NULL);
    uv_run(loop, UV_RUN_DEFAULT);
}

static bool open_doors(struct daemon *daemon, struct net_settings settings, struct refusal *refusal)
{
    snprintf(daemon->cookie_name, sizeof daemon->cookie_name, "loft_%s", realm_tag(daemon->realm));
    settings.cookie_name = daemon->cookie_name;
    struct net_handlers handlers = {daemon,  on_request, error_body, on_upgrade,
                                    on_open, on_message, on_close};
    char error[NET_ERROR_BYTES];
    daemon->net = net_start(&daemon->loop, &settings, &handlers, error);
    return daemon->net || refuse(refusal, "cannot_serve", "%s", error);
}

bool daemon_run(const struct daemon_settings *settings, struct refusal *refusal)
{
    // A closed socket or a full disk is an error to handle, not a reason to be killed.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    struct daemon daemon = {.database_path = settings->realm.database_path};
    uv_loop_init(&daemon.loop);
    daemon.loop.data = &daemon;
    struct realm_host host = host_on_loop(&daemon.loop);
    daemon.realm = realm_open(&settings->realm, &host, refusal);

    bool started = daemon.realm && open_doors(&daemon, settings->net, refusal);
    if (started) {
        api_init(&daemon.api, &daemon.loop, daemon.realm, settings->limits);
        serve(&daemon);
        api_free(&daemon.api);
        net_free(daemon.net);
    }
    if (daemon.realm)
        realm_close(daemon.realm);
    uv_loop_close(&daemon.loop);
    return started;
}
