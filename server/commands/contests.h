// The commands of races and shows.
#pragma once

#include "commands/call.h"

command_handler command_enter, command_withdraw_entry;
command_handler query_contest, query_heat, query_entries;
