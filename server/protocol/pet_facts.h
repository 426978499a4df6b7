// The catalog's part on the pets.
#pragma once

#include "protocol/json.h"

cJSON *pet_facts_json(void);
