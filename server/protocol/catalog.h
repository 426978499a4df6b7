// What is the same for every player: the breeds, and the numbers that the client's words need.
#pragma once

#include "protocol/json.h"

cJSON *catalog_json(void);
