// A pet as its keeper sees it: rounded, so that a patch carries only changes that show.
#pragma once

#include "game/core/loft.h"
#include "protocol/json_writer.h"

struct json_text pet_text(const struct pet *pet);
void write_bowl(struct json_writer *out, const struct pet *pet);
// The members of a visited loft's patch that show its pets on the roof. `before` may be NULL.
void write_pets_for_visitors(struct json_writer *out, const struct loft *before,
                             const struct loft *after);
