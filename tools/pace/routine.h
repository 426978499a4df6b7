// What a fancier does on each morning of the loft's calendar.
#pragma once

#include "pace/fancier.h"

void routine_morning(struct fancier *fancier);
