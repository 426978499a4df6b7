// A pet's fields. None is shown as it is: the keeper sees a rounded view of them.
#pragma once

#include "game/core/record.h"

extern const struct record pet_record;
