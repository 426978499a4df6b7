// The commands of races, shows and leaderboards.
#pragma once

#include "protocol/call.h"

enum { LEADERBOARD_PAGES = 50 };

command_handler command_enter, command_withdraw_entry;
command_handler query_contest, query_heat, query_entries, query_leaderboard;
