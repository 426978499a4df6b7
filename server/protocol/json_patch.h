// A JSON Merge Patch between two views, for those whose members are worked out and not stored.
#pragma once

#include "protocol/json_writer.h"

// Writes what turns one object into the other, or nothing if they are the same. Both come from a
// json_writer, and a member that is an object in one is so in the other. `before` may be no text.
void json_write_patch(struct json_writer *out, const char *key, struct json_text before,
                      struct json_text after);
