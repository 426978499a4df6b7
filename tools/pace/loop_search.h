// The search for a loop that makes coins. With the clock stopped, no command and no reconnection
// may raise what the keepers are worth together. Time passes between bursts, to bring new
// situations.
#pragma once

#include <stdbool.h>

// Each seed is a realm of one keeper or two, who are poor or are kept in funds. It says what it
// found, and fails too if some kind of command never took effect.
bool loop_search_run(int seeds, int days, bool needs_rare_commands);
