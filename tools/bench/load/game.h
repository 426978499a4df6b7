// The real game on loftd: an idle realm, bots that play everything at normal speed, and a restart.
#pragma once

#include "bench/load/server.h"

// Prints each figure beside its target. False if the bots were told anything wrong.
bool game_run(struct server *server);
