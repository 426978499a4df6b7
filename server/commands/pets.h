// The commands to pets. Each first brings its pet up to the present.
#pragma once

#include "commands/call.h"

command_handler command_adopt, command_rename_pet, command_feed, command_water, command_set_climate,
    command_wake, command_cuddle, command_rest, command_buy_item, command_use_item, query_trace;
command_handler command_clean, command_fly, command_play, command_swing, command_train,
    command_perform;
command_handler command_roll, command_explore, command_sell_finds;
