// What `loftd doctor` needs to know of a running daemon: its settings, and what has gone wrong.
#pragma once

#include "daemon/backups.h"
#include "net/net.h"
#include "protocol/json.h"

// It may hold what the backup command printed, so it is only for the command line.
cJSON *diagnostics_json(const struct net *net, const struct backups *backups);
