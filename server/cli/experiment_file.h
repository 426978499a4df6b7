// The experiment that `loftd lab` reads.
#pragma once

#include "game/core/refusal.h"
#include "game/pets/lab/experiments.h"

bool experiment_file_run(const char *text, size_t length, struct comparison *result,
                         struct refusal *refusal);
