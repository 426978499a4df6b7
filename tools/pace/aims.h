// The pace that the game aims for, and the wide bounds outside which it is broken.
#pragma once

#include "pace/cohort.h"

// Prints the medians beside their aims. An aim too distant for the cohort's hours is left out.
// False if a median or the late earnings are out of bounds.
bool aims_judge(const struct cohort *cohort);
