#include "bench/load/server.h"

#include "bench/load/stopwatch.h"
#include "soak/gauges.h"

#include <err.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_S = 60, ARGUMENTS_MAX = 28 };

#define LOG_PATH "build/load.log"

void server_realm_path(const struct settings *settings, const char *suffix, char path[PATH_MAX])
{
    char absent[24] = "";
    if (settings->absent)
        snprintf(absent, sizeof absent, "+%" PRId64, settings->absent);
    snprintf(path, PATH_MAX, "build/realms/%" PRId64 "%s.%s", settings->players, absent, suffix);
    if (access(path, R_OK) != 0)
        errx(EXIT_FAILURE, "first run: make %s", path);
}

int64_t server_run_sql(const struct server *server, const char *sql)
{
    sqlite3 *db;
    sqlite3_stmt *statement = NULL;
    if (sqlite3_open(server->database, &db) == SQLITE_OK)
        sqlite3_prepare_v2(db, sql, -1, &statement, NULL);
    int status = statement ? sqlite3_step(statement) : SQLITE_ERROR;
    if (status != SQLITE_ROW && status != SQLITE_DONE)
        errx(EXIT_FAILURE, "%s: %s", sql, sqlite3_errmsg(db));
    int64_t value = sqlite3_column_int64(statement, 0);
    sqlite3_finalize(statement);
    sqlite3_close(db);
    return value;
}

void server_prepare(struct server *server)
{
    if (server->program == PROGRAM_ECHO)
        return;
    char original[PATH_MAX];
    server_realm_path(server->settings, server->program == PROGRAM_NODE ? "peers" : "db", original);
    snprintf(server->database, sizeof server->database, "build/realms/running-%d", getpid());
    uv_fs_t request;
    int failure = uv_fs_copyfile(NULL, &request, original, server->database, 0, NULL);
    uv_fs_req_cleanup(&request);
    if (failure)
        errx(EXIT_FAILURE, "cannot copy %s: %s", original, uv_strerror(failure));

    if (server->program == PROGRAM_LOFTD) {
        server_run_sql(server, "UPDATE players SET seen_at = unixepoch()");
        server_run_sql(server, "UPDATE realm SET wall_ms = unixepoch() * 1000");
    }

    // Or the server's first checkpoint would wait for the whole copy to reach the disk.
    int fd = open(server->database, O_RDONLY);
    fsync(fd);
    close(fd);
}

static const char **append(const char **end, const char *const *words)
{
    while (*words)
        *end++ = *words++;
    return end;
}

static void append_program(const struct server *server, const char **end)
{
    // clang-format off
    const char *const loftd[] = {
        server->settings->loftd, "serve", "--db", server->database, "--listen", "127.0.0.1:0",
        // No page is fetched, so the client need not be built.
        "--client-dir", "client-web/src",
        // All have one address. A few players saturate it only past the usual rate.
        "--connections-per-address", "0", "--commands-per-second", "1000000",
        "--backup-interval-s", "0",
        NULL,
    };
    // clang-format on
    if (server->program == PROGRAM_LOFTD) {
        append(end, loftd);
    } else if (server->program == PROGRAM_ECHO) {
        *end = "build/load-echo";
    } else {
        end = append(end, (const char *[]){"NODE_ENV=production", "node", "--expose-gc", NULL});
        *append(end, server->node_arguments) = server->database;
    }
}

void server_start(struct server *server)
{
    const char *arguments[ARGUMENTS_MAX] = {"env"}, **end = arguments + 1;
    char delay[48];
    snprintf(delay, sizeof delay, "SLOW_DISK_MS=%" PRId64, server->settings->fsync_ms);
    if (server->settings->fsync_ms)
        end = append(end, (const char *[]){"LD_PRELOAD=build/slow-disk.so", delay, NULL});
    append_program(server, end);

    struct child *child = &server->child;
    int log_fd = open(LOG_PATH, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    child_start(child, uv_default_loop(), arguments, log_fd);
    close(log_fd);
    double until_s = stopwatch_seconds() + PATIENCE_S;
    while (child->running && !strchr(child->output, '\n') && stopwatch_seconds() < until_s)
        stopwatch_turn(until_s);

    static const char announcement[] = "listening on http://127.0.0.1:";
    if (strncmp(child->output, announcement, strlen(announcement)) != 0)
        errx(EXIT_FAILURE, "the server did not start: see " LOG_PATH);
    server->port = (int)strtol(child->output + strlen(announcement), NULL, 10);
}

void server_stop(struct server *server, int signal)
{
    child_signal(&server->child, signal);
    double until_s = stopwatch_seconds() + PATIENCE_S;
    while (!child_is_gone(&server->child) && stopwatch_seconds() < until_s)
        stopwatch_turn(until_s);
    if (!child_is_gone(&server->child) || server->child.status != 0)
        errx(EXIT_FAILURE, "the server did not stop as told: see " LOG_PATH);
}

void server_remove_files(const struct server *server)
{
    static const char *const suffixes[] = {"", "-wal", "-shm", ".sock", NULL};
    for (const char *const *suffix = suffixes; server->database[0] && *suffix; suffix++) {
        char path[PATH_MAX + 8];
        snprintf(path, sizeof path, "%s%s", server->database, *suffix);
        unlink(path);
    }
}

double server_cpu_seconds(const struct server *server)
{
    return stopwatch_cpu_seconds(server->child.process.pid);
}

double server_memory_mib(const struct server *server)
{
    return gauges_read(&(struct gauges){.pid = server->child.process.pid}, GAUGE_MEMORY);
}

void server_tidy(struct server *server)
{
    if (server->program != PROGRAM_NODE)
        return;
    child_signal(&server->child, SIGUSR2);
    stopwatch_wait(2);
}
