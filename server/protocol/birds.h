// A bird as JSON: for its keeper, and for anyone.
#pragma once

#include "game/loft/bird.h"
#include "game/loft/looks.h"
#include "game/record.h"
#include "protocol/json.h"

// All that its keeper knows.
cJSON *bird_json(const struct bird *bird);
// For a bird that its keeper could see both before and after.
cJSON *bird_patch(const struct difference *difference);
// What anyone may know, living or not.
cJSON *relative_json(const struct bird *bird, const char *keeper);

// What a portrait needs: the breed, blood, sex and looks.
void put_appearance(cJSON *object, const struct bird *bird);
void put_blood(cJSON *object, const struct bird *bird);
cJSON *looks_json(const struct looks *looks);
cJSON *genes_json(const struct genes *genes);
