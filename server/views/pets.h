// A pet as its keeper sees it: rounded, so that a patch carries only changes that show.
#pragma once

#include "game/pets/pet.h"
#include "protocol/json.h"

struct json_text pet_text(const struct pet *pet);
