// The flock that `loftd odds` and `loftd simulate` read.
#pragma once

#include "game/core/change.h"

// Begins a change that makes a loft with the Trap, and these birds outside.
bool flock_file_read(const char *text, size_t length, struct change *change,
                     struct refusal *refusal);
