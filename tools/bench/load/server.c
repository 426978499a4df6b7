#include "bench/load/server.h"

#include "bench/load/stopwatch.h"
#include "soak/gauges.h"

#include <err.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_S = 60, ARGUMENTS_MAX = 28 };

#define LOG_PATH "build/load.log"

// The loader fills in $LIB.
#define FAKETIME_LIBRARY "/usr/$LIB/faketime/libfaketimeMT.so.1"

static const char *loftd_of(const struct server *server)
{
    return server->is_baseline ? server->settings->baseline : server->settings->loftd;
}

void server_realm_path(const struct server *server, const char *suffix, char path[PATH_MAX])
{
    const struct settings *settings = server->settings;
    char program[PATH_MAX];
    snprintf(program, sizeof program, "%s", loftd_of(server));
    const char *build = server->is_baseline ? dirname(program) : "build";
    char absent[24] = "";
    if (settings->absent)
        snprintf(absent, sizeof absent, "+%" PRId64, settings->absent);
    snprintf(path, PATH_MAX, "%s/realms/%" PRId64 "%s.%s", build, settings->players, absent,
             suffix);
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
    server_realm_path(server, server->program == PROGRAM_SCRIPT ? "peers" : "db", original);
    static int copies;
    snprintf(server->database, sizeof server->database, "build/realms/running-%d-%d", getpid(),
             ++copies);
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
        loftd_of(server), "serve", "--db", server->database, "--listen", "127.0.0.1:0",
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
        end = append(end, (const char *[]){"NODE_ENV=production", NULL});
        *append(end, server->script) = server->database;
    }
}

// The run's first child empties the log.
static void start_logged(struct child *child, const char *const *arguments)
{
    static int log_fd = -1;
    if (log_fd < 0)
        log_fd = open(LOG_PATH, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC, 0600);
    child_start(child, uv_default_loop(), arguments, log_fd);
}

static bool ends_well(const struct child *child)
{
    double until_s = stopwatch_seconds() + PATIENCE_S;
    while (!child_is_gone(child) && stopwatch_seconds() < until_s)
        stopwatch_turn(until_s);
    return child_is_gone(child) && child->status == 0;
}

void server_start(struct server *server)
{
    const char *arguments[ARGUMENTS_MAX] = {"env"}, **end = arguments + 1;
    char delay[48], speed[48];
    snprintf(delay, sizeof delay, "SLOW_DISK_MS=%" PRId64, server->settings->fsync_ms);
    snprintf(speed, sizeof speed, "FAKETIME=+0 x%g", server->clock_speed);
    if (server->clock_speed > 0)
        end = append(end, (const char *[]){"LD_PRELOAD=" FAKETIME_LIBRARY, speed, NULL});
    else if (server->settings->fsync_ms)
        end = append(end, (const char *[]){"LD_PRELOAD=build/slow-disk.so", delay, NULL});
    append_program(server, end);

    struct child *child = &server->child;
    start_logged(child, arguments);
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
    if (!ends_well(&server->child))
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

// A baseline may be too old to have the command, and then it defers nothing.
static void run_admin(const struct server *server, const char *command)
{
    if (server->program != PROGRAM_LOFTD)
        return;
    static struct child admin;
    start_logged(&admin, (const char *[]){loftd_of(server), "admin", "--db", server->database,
                                          command, NULL});
    bool succeeded = ends_well(&admin);
    if (!succeeded && (admin.running || !server->is_baseline))
        errx(EXIT_FAILURE, "loftd admin %s failed: see " LOG_PATH, command);
}

void server_write_back(const struct server *server)
{
    run_admin(server, "sync");
}

void server_recover(const struct server *server)
{
    run_admin(server, "status");
}

double server_written_bytes(const struct server *server)
{
    char path[32], line[64];
    snprintf(path, sizeof path, "/proc/%d/io", server->child.process.pid);
    FILE *counters = fopen(path, "r");
    static const char label[] = "wchar:";
    while (counters && fgets(line, sizeof line, counters)) {
        if (strncmp(line, label, strlen(label)) == 0) {
            fclose(counters);
            return strtod(line + strlen(label), NULL);
        }
    }
    err(EXIT_FAILURE, "cannot read %s", path);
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
    if (server->program != PROGRAM_SCRIPT)
        return;
    child_signal(&server->child, SIGUSR2);
    stopwatch_wait(2);
}
