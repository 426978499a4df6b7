// Messages that a realm must refuse.
#pragma once

#include "support/bots/moves.h"

// UTF-8 within the limit of size, for the caller to free. Any id in it is `id`.
char *nonsense_make(const struct view *view, int64_t id);
