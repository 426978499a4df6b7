// `loftd admin --names PATH`: one command for each player in a file.
#pragma once

#include "admin/words.h"

// `request` lacks its NAME. Prints each player's result, and refuses at the end if any was refused.
bool admin_deliver_for_names(const char *database, const struct admin_request *request,
                             const char *path, struct refusal *refusal);
