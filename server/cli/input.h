// A subcommand's FILE, where "-" is standard input.
#pragma once

#include "game/core/refusal.h"
#include "protocol/json.h"

// The text is not terminated, and lasts until json_reset.
bool input_read(const char *path, struct json_text *text, struct refusal *refusal);
// Puts the file's name in front of a refusal of its content, and is false.
bool input_blame(const char *path, struct refusal *refusal);
