// The names that birds come with, and the memory of any animal's name.
#pragma once

#include "game/core/loft.h"

// One that no bird of the loft has.
const char *names_roll_unused(const struct loft *loft, struct dice *dice);
// True of those that birds come with.
bool names_is_stock(const char *name);

// The same name, good until names_release. Most birds keep the name that they came with, and those
// take no memory.
const char *names_hold(const char *name);
// It takes NULL too.
void names_release(const char *name);
