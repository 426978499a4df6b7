// The running daemon: one loop that carries requests from net to the realm, commits just before it
// sleeps, and only then lets the answers go.
#pragma once

#include "api/api.h"
#include "daemon/backups.h"

struct daemon_settings {
    struct realm_settings realm;
    struct net_settings net; // but for the cookie's name, which is the realm's
    struct api_limits limits;
    struct backup_settings backups;
};

// Serves until SIGTERM or SIGINT. False if it could not start; if it cannot save, it exits.
bool daemon_run(const struct daemon_settings *settings, struct refusal *refusal);
