#include "soak/run.h"

#include <fcntl.h>
#include <ftw.h>
#include <inttypes.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

enum { START_PATIENCE_S = 15, STOP_PATIENCE_S = 6, FIRST_ROUND_MS = 6 * 3600 * 1000 };

static const double first_round_share = 0.4; // of the duration, and so among the kills

bool own_daemon_prepare(struct run *run)
{
    snprintf(run->folder, sizeof run->folder, "build/soak-XXXXXX");
    if (!mkdtemp(run->folder))
        return false;
    snprintf(run->database, sizeof run->database, "%s/realm.db", run->folder);
    snprintf(run->log, sizeof run->log, "%s/loftd.log", run->folder);
    run->gauges.database = run->database;
    run->log_fd = open(run->log, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    return run->log_fd >= 0;
}

bool own_daemon_start(struct run *run)
{
    char time_scale[24];
    snprintf(time_scale, sizeof time_scale, "%" PRId64, run->settings.time_scale);
    // clang-format off
    const char *arguments[] = {
        run->settings.loftd, "serve", "--db", run->database, "--listen", "127.0.0.1:0",
        "--time-scale", time_scale,
        // So that a short run has trade.
        "--market-from-day", "3",
        // Most runs keep the tables far behind. The others begin by recovering from one that did.
        "--defer-writes-from", run->kills % 3 == 2 ? "0" : "1",
        // The bots fetch no page, so the client need not be built.
        "--client-dir", "client-web/src",
        // All the bots' HTTP requests come from one address.
        "--signups-per-hour", "0", "--logins-per-minute", "0", "--connections-per-address", "0",
        NULL,
    };
    // clang-format on
    struct child *daemon = &run->daemon;
    child_start(daemon, &run->loop, arguments, run->log_fd);
    double until_s = run_deadline(run, START_PATIENCE_S);
    while (daemon->running && !strchr(daemon->output, '\n') && run_seconds(run) < until_s)
        run_turn(run);

    char *url = strstr(daemon->output, "http://");
    if (!url)
        return false;
    url[strcspn(url, "\n")] = '\0';
    run->gauges.pid = daemon->process.pid;
    run->idle_descriptors = gauges_read(&run->gauges, GAUGE_DESCRIPTORS);
    return sockets_set_url(&run->sockets, url);
}

void own_daemon_stop(struct run *run, int signal)
{
    struct child *daemon = &run->daemon;
    bool was_running = daemon->running;
    run->sockets.port = 0; // another program may get it
    child_signal(daemon, signal);
    double until_s = run_deadline(run, STOP_PATIENCE_S);
    while (!child_is_gone(daemon)) {
        if (run_seconds(run) > until_s)
            child_signal(daemon, SIGKILL);
        run_turn(run);
    }

    bool as_told = daemon->status == 0 && daemon->signal == (signal == SIGKILL ? SIGKILL : 0);
    findings_check(run->findings, PROMISE_EXITS, was_running && as_told,
                   "at %.0f s it ended %s, with status %" PRId64 " and signal %d: see %s",
                   run_seconds(run), was_running ? "badly on being stopped" : "by itself",
                   daemon->status, daemon->signal, run->log);
    run->kills += was_running && signal == SIGKILL;
    run->terminations += was_running && signal == SIGTERM;
}

bool own_daemon_bring_round_near(struct run *run)
{
    own_daemon_stop(run, SIGTERM);
    double lead_ms =
        first_round_share * 1000 * (double)(run->settings.duration_s * run->settings.time_scale);
    char *statement = sqlite3_mprintf("UPDATE realm SET clock_ms = max(clock_ms, %lld)",
                                      FIRST_ROUND_MS - (long long)lead_ms);
    sqlite3 *db;
    bool is_set = sqlite3_open(run->database, &db) == SQLITE_OK &&
                  sqlite3_exec(db, statement, NULL, NULL, NULL) == SQLITE_OK;
    sqlite3_close(db);
    sqlite3_free(statement);
    return is_set && own_daemon_start(run);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void own_daemon_remove_files(const struct run *run)
{
    nftw(run->folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}
