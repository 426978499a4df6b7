// Compares a tab's state when its connection broke with the snapshot on its next.
//
// The two need not be equal: commits may have gone untold, and time is caught up. But the snapshot
// may never be behind, and may differ only in what could have changed meanwhile.
#pragma once

#include "support/audit/findings.h"

#include <jansson.h>

// `undisturbed` says that no command can have taken effect between the two.
void continuity_check(struct findings *findings, const char *who, const json_t *catalog,
                      json_t *before, json_t *after, bool undisturbed);
