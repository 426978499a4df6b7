// The query of the seasons' leaderboards.
#pragma once

#include "commands/call.h"

enum { LEADERBOARD_PAGES = 50 };

command_handler query_leaderboard;
