// The catalog's part on breeding, tosses, the studbook, goals and decorations.
#pragma once

#include "protocol/json.h"

cJSON *career_facts_json(void);
