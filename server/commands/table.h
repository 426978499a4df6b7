// The table of all commands, and parsing a message against it.
#pragma once

#include "commands/call.h"

extern const struct command commands[];
extern const size_t command_count;

// Only the id, which is cheap to read whatever the arguments are. 0 if there is none.
int64_t command_id(const char *text, size_t length);
// Fills in the call's id, command and arguments.
bool command_parse(const char *text, size_t length, struct call *call, struct refusal *refusal);
