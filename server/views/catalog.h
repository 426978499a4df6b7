// What is the same for every player: the breeds, and the numbers that the client's words need.
#pragma once

#include "protocol/arguments.h"

// The command table gives the ranges of the sliders.
cJSON *catalog_json(const struct command *commands, size_t command_count);
