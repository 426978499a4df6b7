// The server that is being measured: its process, and its own copy of a realm.
#pragma once

#include "bench/load/settings.h"
#include "soak/child.h"

#include <limits.h>

enum program { PROGRAM_LOFTD, PROGRAM_ECHO, PROGRAM_NODE };

struct server {
    const struct settings *settings;
    enum program program;
    const char *const *node_arguments; // ends with NULL
    char database[PATH_MAX];
    struct child child;
    int port;
};

// Of the file under build/realms/ that these settings name.
void server_realm_path(const struct settings *settings, const char *suffix, char path[PATH_MAX]);

// Copies the realm, as if it had been saved just now.
void server_prepare(struct server *server);
// Returns once it listens.
void server_start(struct server *server);
// Signal 0 only waits.
void server_stop(struct server *server, int signal);
void server_remove_files(const struct server *server);

// The first value of the result, from the file of a server that is stopped.
int64_t server_run_sql(const struct server *server, const char *sql);
double server_cpu_seconds(const struct server *server);
// Resident and anonymous: neither sockets nor cached files, which are the kernel's.
double server_memory_mib(const struct server *server);
// Has Node collect its garbage.
void server_tidy(struct server *server);
