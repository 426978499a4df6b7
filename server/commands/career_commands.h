// The commands of a fancier's career that need only the loft.
#pragma once

#include "commands/call.h"

command_handler command_lock, command_toss, command_decorate;
command_handler query_toss;
