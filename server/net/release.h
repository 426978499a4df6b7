// Holds connections' output until net_release, which then has it written.
#pragma once

#include "net/connection.h"

// It has output that waits for net_release.
void release_hold(struct net_connection *connection);
void release_forget(struct net_connection *connection);
