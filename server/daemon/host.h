// What the daemon lends its realm: libuv's timers, the machine's clocks, and net's sockets.
#pragma once

#include "realm/realm.h"

#include <uv.h>

struct realm_host host_on_loop(uv_loop_t *loop);
