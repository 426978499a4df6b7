// The audit of a realm's file, on its own and against what the bots were told. It adds to
// `loftd check`, and does not repeat it.
#pragma once

#include "support/bots/bot.h"

// Reads one snapshot of the file, which may be live, and adds to the group's findings.
void audit_file(const char *path, struct bot_group *group);
