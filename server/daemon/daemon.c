#include "daemon/daemon.h"

#include "admin/console.h"
#include "admin/socket.h"
#include "base/array.h"
#include "base/decimal.h"
#include "base/disk.h"
#include "base/log.h"
#include "base/scratch.h"
#include "commands/dispatch.h"
#include "daemon/diagnostics.h"
#include "daemon/host.h"
#include "protocol/messages.h"
#include "realm/lifecycle.h"
#include "realm/operations/profile.h"
#include "realm/players.h"
#include "realm/session.h"
#include "store/deferred/write_back.h"
#include "store/file/rescue.h"
#include "store/moderation/reports.h"
#include "store/quarantine.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { HOUSEKEEPING_INTERVAL_MS = 10 * 60 * 1000 };

// What nobody is waiting for, such as a tick, lingers so long in the hope of sharing a commit.
enum { LINGER_MS = 20 };

// Between looks at the files of a realm that commits nothing.
enum { FILE_WATCH_MS = 500 };

struct daemon {
    uv_loop_t loop;
    struct realm *realm;
    struct api api;
    struct net *net;
    struct admin_socket admin_socket;
    struct backups backups;
    const char *database_path;
    struct watched_files files;
    char cookie_name[32];
    uint64_t busy_ns; // the loop's time at work, as of its last turn

    bool is_awaited; // the next commit, by a request or a command, or by what has lingered

    uv_prepare_t before_sleep;
    uv_timer_t linger;
    uv_timer_t housekeeping;
    uv_timer_t file_watch;
    uv_signal_t terminate, interrupt;
};

// The part of the metrics that only the daemon knows.
static void refresh_metrics(void *context)
{
    struct daemon *daemon = context;
    struct metrics *metrics = realm_metrics(daemon->realm);
    metrics->connections = net_connection_count(daemon->net);
    metrics->lofts_set_aside = quarantine_count(realm_store(daemon->realm));
    metrics->reports_open = reports_count_open(realm_store(daemon->realm));
    metrics->lofts_pending = write_back_pending_lofts(realm_store(daemon->realm));
    metrics->database_bytes = store_file_bytes(realm_store(daemon->realm), "");
    metrics->wal_bytes = store_file_bytes(realm_store(daemon->realm), "-wal");
    struct disk_space disk = disk_space_of(daemon->database_path);
    metrics->disk_bytes = disk.total_bytes;
    metrics->disk_free_bytes = disk.free_bytes;
    backups_measure(&daemon->backups, metrics);
}

static bool begin_backup(void *context, struct refusal *refusal)
{
    struct daemon *daemon = context;
    return backups_begin_now(&daemon->backups, refusal);
}

static cJSON *diagnose(void *context)
{
    struct daemon *daemon = context;
    return diagnostics_json(daemon->net, &daemon->backups);
}

static void answer_privately(struct daemon *daemon, struct net_exchange *exchange,
                             const struct net_request *request)
{
    if (strcmp(request->path, "/metrics") != 0) {
        net_refuse(exchange, (struct net_refusal){404, "not_found",
                                                  "This address serves only GET /metrics."});
        return;
    }
    if (!net_require_method(exchange, NET_GET))
        return;
    refresh_metrics(daemon);
    char *text = metrics_text(realm_metrics(daemon->realm));
    net_answer_text(exchange, 200, "text/plain; version=0.0.4; charset=utf-8", text);
    free(text);
}

static void on_request(void *context, struct net_exchange *exchange,
                       const struct net_request *request)
{
    struct daemon *daemon = context;
    daemon->is_awaited = true;
    if (request->private)
        answer_privately(daemon, exchange, request);
    else if (strcmp(request->path, CONSOLE_PATH) == 0)
        console_handle(&daemon->admin_socket.context, exchange, request);
    else
        api_handle(&daemon->api, exchange, request);
    scratch_reset();
}

static const char *error_body(void *context, const char *code, const char *message)
{
    struct daemon *daemon = context;
    counts_add(&realm_metrics(daemon->realm)->refusals, code);
    return message_error(code, message).bytes;
}

static void *on_upgrade(void *context, const struct net_request *request,
                        struct net_refusal *refusal, int64_t *wait_us)
{
    struct daemon *daemon = context;
    struct session *session = api_admit(&daemon->api, request, refusal, wait_us);
    scratch_reset();
    return session;
}

static void on_open(void *context, void *session, struct net_connection *socket)
{
    struct daemon *daemon = context;
    daemon->is_awaited = true;
    session_begin(session, socket);
    scratch_reset();
}

static void on_message(void *context, void *session, const char *text, size_t length)
{
    struct daemon *daemon = context;
    daemon->is_awaited = true;
    dispatch_message(session, text, length);
    scratch_reset();
}

static void on_sign_of_life(void *session)
{
    session_note_alive(session);
}

static void on_close(void *session)
{
    session_end(session);
    scratch_reset();
}

// With nothing left to commit.
static void exit_if_files_are_missing(struct daemon *daemon)
{
    const char *missing = rescue_find_missing(&daemon->files);
    if (!missing)
        return;
    char cause[PATH_MAX + 64], saved_in[PATH_MAX];
    snprintf(cause, sizeof cause, "%s was removed, moved or replaced while in use", missing);
    struct refusal refusal;
    bool saved = rescue_save(&daemon->files, realm_store(daemon->realm), saved_in, &refusal);
    LOG(LOG_ERROR, "stopping", "database", daemon->database_path, "cause", cause, "saved_in",
        saved ? saved_in : NULL, "message",
        saved ? "All that players have seen is saved." : refusal.message);
    _exit(EXIT_FAILURE);
}

static void commit_or_exit(struct daemon *daemon)
{
    if (!store_needs_commit(realm_store(daemon->realm)))
        return;
    if (!realm_commit(daemon->realm)) {
        // Memory is now ahead of the file. Nobody has seen the difference, so leaving at once is
        // safe.
        LOG(LOG_ERROR, "stopping", "database", daemon->database_path, "cause",
            store_error(realm_store(daemon->realm)), "message",
            "The database cannot be saved. Nothing that players have seen is lost.");
        _exit(EXIT_FAILURE);
    }
    exit_if_files_are_missing(daemon);
}

static void watch_files(uv_timer_t *timer)
{
    struct daemon *daemon = timer->loop->data;
    if (!store_needs_commit(realm_store(daemon->realm)))
        exit_if_files_are_missing(daemon);
}

// The longest that anything which arrived during this turn has had to wait.
static void time_turn(struct daemon *daemon)
{
    uint64_t busy_ns = uv_hrtime() - uv_metrics_idle_time(&daemon->loop);
    if (daemon->busy_ns && busy_ns > daemon->busy_ns)
        histogram_add(&realm_metrics(daemon->realm)->loop_lag,
                      (int64_t)(busy_ns - daemon->busy_ns) / 1000);
    daemon->busy_ns = busy_ns;
}

static void stop_lingering(uv_timer_t *timer)
{
    struct daemon *daemon = timer->loop->data;
    daemon->is_awaited = true;
}

// Whatever arrives during the commit's fsync makes up the next one.
static void before_sleep(uv_prepare_t *prepare)
{
    struct daemon *daemon = prepare->loop->data;
    if (daemon->is_awaited || !store_needs_commit(realm_store(daemon->realm))) {
        commit_or_exit(daemon);
        daemon->is_awaited = false;
        uv_timer_stop(&daemon->linger);
        net_release(daemon->net);
        admin_socket_release(&daemon->admin_socket);
    }
    // The release itself may have left something to commit, such as a loft whose socket it closed.
    if (store_needs_commit(realm_store(daemon->realm)) &&
        !uv_is_active((uv_handle_t *)&daemon->linger))
        uv_timer_start(&daemon->linger, stop_lingering, LINGER_MS, 0);
    scratch_reset();
    time_turn(daemon);
}

static void run_housekeeping(uv_timer_t *timer)
{
    struct daemon *daemon = timer->loop->data;
    int64_t expired[GUESTS_EXPIRED_AT_ONCE];
    size_t count = realm_find_expired_guests(daemon->realm, expired);
    for (size_t i = 0; i < count; i++)
        deletions_start(&daemon->api.accounts.deletions, daemon->realm, expired[i]);
    int64_t wal_bytes = store_file_bytes(realm_store(daemon->realm), "-wal");
    if (wal_bytes > STORE_LARGE_WAL_BYTES)
        LOG(LOG_WARNING, "wal_large", "bytes", decimal_of(wal_bytes).text, "message",
            "A long query or an open transaction is blocking checkpoints of the write-ahead log.");
}

static void on_signal(uv_signal_t *handle, int number)
{
    struct daemon *daemon = handle->loop->data;
    if (!uv_is_active((uv_handle_t *)&daemon->housekeeping))
        return; // already stopping
    uv_timer_stop(&daemon->housekeeping);
    LOG(LOG_INFO, "stopping", "signal", number == SIGTERM ? "SIGTERM" : "SIGINT");
    backups_stop(&daemon->backups);
    admin_socket_close(&daemon->admin_socket);
    realm_stop(daemon->realm);
    net_stop(daemon->net);
}

// Runs the loop until net has stopped. The daemon's own handles do not keep it going.
static void serve(struct daemon *daemon)
{
    uv_loop_t *loop = &daemon->loop;
    uv_prepare_init(loop, &daemon->before_sleep);
    uv_prepare_start(&daemon->before_sleep, before_sleep);
    uv_timer_init(loop, &daemon->linger);
    uv_timer_init(loop, &daemon->housekeeping);
    uv_timer_start(&daemon->housekeeping, run_housekeeping, HOUSEKEEPING_INTERVAL_MS,
                   HOUSEKEEPING_INTERVAL_MS);
    uv_timer_init(loop, &daemon->file_watch);
    uv_timer_start(&daemon->file_watch, watch_files, FILE_WATCH_MS, FILE_WATCH_MS);
    uv_signal_init(loop, &daemon->terminate);
    uv_signal_start(&daemon->terminate, on_signal, SIGTERM);
    uv_signal_init(loop, &daemon->interrupt);
    uv_signal_start(&daemon->interrupt, on_signal, SIGINT);

    uv_handle_t *handles[] = {
        (uv_handle_t *)&daemon->before_sleep, (uv_handle_t *)&daemon->linger,
        (uv_handle_t *)&daemon->housekeeping, (uv_handle_t *)&daemon->file_watch,
        (uv_handle_t *)&daemon->terminate,    (uv_handle_t *)&daemon->interrupt};
    for (size_t i = 0; i < ARRAY_LENGTH(handles); i++)
        uv_unref(handles[i]);

    printf("listening on http://%s\n", net_address(daemon->net));
    fflush(stdout);
    LOG(LOG_INFO, "started", "database", daemon->database_path, "listen", net_address(daemon->net),
        "metrics", net_private_address(daemon->net));
    uv_run(loop, UV_RUN_DEFAULT);
    commit_or_exit(daemon);
    exit_if_files_are_missing(daemon);

    for (size_t i = 0; i < ARRAY_LENGTH(handles); i++)
        uv_close(handles[i], NULL);
    uv_run(loop, UV_RUN_DEFAULT);
}

static bool start_net(struct daemon *daemon, struct net_settings settings, struct refusal *refusal)
{
    settings.cookie_name = daemon->cookie_name; // which open_realm fills in
    struct net_handlers handlers = {daemon,  on_request, error_body, on_upgrade,
                                    on_open, on_message, on_close,   on_sign_of_life};
    char error[NET_ERROR_BYTES];
    daemon->net = net_start(&daemon->loop, &settings, &handlers, error);
    return daemon->net || refuse(refusal, "cannot_serve", "%s", error);
}

static bool open_realm(struct daemon *daemon, const struct realm_settings *settings,
                       struct refusal *refusal)
{
    store_make_folder_of(settings->database_path);
    struct realm_host host = host_on_loop(&daemon->loop);
    daemon->realm = realm_open(settings, &host, refusal);
    if (!daemon->realm)
        return false;
    rescue_watch(&daemon->files, realm_store(daemon->realm), settings->database_path);
    snprintf(daemon->cookie_name, sizeof daemon->cookie_name, "loft_%s", realm_tag(daemon->realm));
    return admin_socket_bind(&daemon->admin_socket, settings->database_path, refusal);
}

// It changes with the client and with the catalog, so a page that reconnects need fetch neither.
static void name_edition(struct daemon *daemon)
{
    size_t page_length;
    const char *page = net_front_page(daemon->net, &page_length);
    const char *catalog = daemon->api.catalog;

    unsigned char hash[EDITION_BYTES / 2];
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, sizeof hash);
    crypto_generichash_update(&state, (const unsigned char *)page, page_length);
    crypto_generichash_update(&state, (const unsigned char *)catalog, strlen(catalog));
    crypto_generichash_final(&state, hash, sizeof hash);

    char hex[EDITION_BYTES];
    realm_set_edition(daemon->realm, sodium_bin2hex(hex, sizeof hex, hash, sizeof hash));
}

// Whether or not the realm opens, net has stopped by the end.
static bool run_realm(struct daemon *daemon, const struct daemon_settings *settings,
                      struct refusal *refusal)
{
    if (!open_realm(daemon, &settings->realm, refusal)) {
        net_stop(daemon->net);
        uv_run(&daemon->loop, UV_RUN_DEFAULT);
        return false;
    }
    admin_socket_open(&daemon->admin_socket, &daemon->loop,
                      (struct admin_context){
                          daemon->realm, refresh_metrics, daemon, &daemon->api.accounts.deletions,
                          &daemon->api.accounts.exports, begin_backup, diagnose, daemon->net});
    backups_start(&daemon->backups, &daemon->loop, &settings->backups, daemon->database_path,
                  realm_tag(daemon->realm));
    api_init(&daemon->api, &daemon->loop, daemon->realm, settings->limits);
    api_attach(&daemon->api, daemon->net);
    name_edition(daemon);
    profile_set_url(daemon->realm, net_url(daemon->net));
    realm_start(daemon->realm);
    serve(daemon);
    api_free(&daemon->api);
    return true;
}

bool daemon_run(const struct daemon_settings *settings, struct refusal *refusal)
{
    signal(SIGPIPE, SIG_IGN); // a closed socket is an error to handle
    signal(SIGHUP, SIG_IGN);  // there is nothing to reload, and systemd would not restart it

    struct daemon daemon = {.database_path = settings->realm.database_path};
    uv_loop_init(&daemon.loop);
    uv_loop_configure(&daemon.loop, UV_METRICS_IDLE_TIME);
    daemon.loop.data = &daemon;

    // Net comes first, so that a busy port or a mistaken flag leaves no database behind. It accepts
    // nobody until the loop runs.
    bool served =
        start_net(&daemon, settings->net, refusal) && run_realm(&daemon, settings, refusal);
    if (daemon.net)
        net_free(daemon.net);
    admin_socket_remove(&daemon.admin_socket);
    if (daemon.realm)
        realm_close(daemon.realm);
    uv_loop_close(&daemon.loop);
    return served;
}
