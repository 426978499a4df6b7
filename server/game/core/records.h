// The fields of a loft's parts.
#pragma once

#include "game/core/loft.h"
#include "game/core/record.h"

extern const struct record loft_record, bird_record, nest_record;
extern const struct vocabulary status_words;

// A part that a loft has at most one of. It is absent while its first field is 0.
struct loft_part {
    const char *name; // in the player's state
    const struct record *record;
    size_t offset; // in struct loft
    bool public;   // visitors see it
};

enum { LOFT_PART_COUNT = 4 };
extern const struct loft_part loft_parts[LOFT_PART_COUNT];

// record.c: a pet's fields. None is shown as it is: the keeper sees a rounded view of them.
extern const struct record pet_record;

// validation.c: what the rules take for granted of a loft, beyond each field's own range. A loft
// that has been edited by hand may break it, and is then not loaded. Each refusal names the table
// and the column.
bool bird_validate(const struct bird *bird, struct refusal *refusal);
// Of a loft whose birds have each passed.
bool loft_validate(const struct loft *loft, struct refusal *refusal);
