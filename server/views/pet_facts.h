// The catalog's part on the pets.
#pragma once

#include "protocol/arguments.h"

cJSON *pet_facts_json(const struct command *commands, size_t command_count);
