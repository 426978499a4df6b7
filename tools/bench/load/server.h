// The server that is being measured: its process, and its own copy of a realm.
#pragma once

#include "bench/load/settings.h"
#include "soak/child.h"

#include <limits.h>

enum program { PROGRAM_LOFTD, PROGRAM_ECHO, PROGRAM_SCRIPT };

struct server {
    const struct settings *settings;
    enum program program;
    bool is_baseline;          // another build of loftd, which may be older
    const char *const *script; // its runtime and arguments, and then NULL
    double clock_speed;        // of all the clocks that it reads; 0 leaves them alone
    char database[PATH_MAX];
    struct child child;
    int port;
};

// Of the prepared file that its settings name. A baseline has its own, in its own format.
void server_realm_path(const struct server *server, const char *suffix, char path[PATH_MAX]);

// Copies the realm, as if it had been saved just now.
void server_prepare(struct server *server);
// Returns once it listens.
void server_start(struct server *server);
// Signal 0 only waits.
void server_stop(struct server *server, int signal);
void server_remove_files(const struct server *server);

// Has a running loftd do the writes that it has deferred.
void server_write_back(const struct server *server);
// Does the same to the file of a loftd that was killed.
void server_recover(const struct server *server);

// The first value of the result. Only loftd's file can be read while its server runs.
int64_t server_run_sql(const struct server *server, const char *sql);
double server_cpu_seconds(const struct server *server);
// All that it has passed to write() and the like, which send() is not.
double server_written_bytes(const struct server *server);
// Resident and anonymous: neither sockets nor cached files, which are the kernel's.
double server_memory_mib(const struct server *server);
// Has a script collect its garbage.
void server_tidy(struct server *server);
