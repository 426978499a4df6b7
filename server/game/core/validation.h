// What the rules take for granted of a loft, beyond each field's own range. A loft that has been
// edited by hand may break it, and is then not loaded. Each refusal names the table and the column.
#pragma once

#include "game/core/loft.h"

bool bird_validate(const struct bird *bird, struct refusal *refusal);
// Of a loft whose birds have each passed.
bool loft_validate(const struct loft *loft, struct refusal *refusal);
