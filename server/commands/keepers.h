// The commands about other keepers: finding, visiting, following and blocking them.
#pragma once

#include "commands/call.h"

command_handler command_relate;
command_handler query_visit, query_stop_watching, query_keeper, query_keepers;
