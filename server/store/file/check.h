// Audits a realm's file against all that should be true of it. It is safe beside a running daemon.
#pragma once

#include "game/core/refusal.h"

// Hears of each place where an invariant is broken, up to a few for each.
typedef void check_reporter(void *context, const char *invariant, const char *finding);

// False only if the file cannot be read as a realm at all.
bool check_file(const char *path, check_reporter *report, void *context, struct refusal *refusal);
