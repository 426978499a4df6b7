// Hands an admin's request to the running daemon, or carries it out if none runs.
#pragma once

#include "admin/words.h"

bool admin_deliver(const char *database, const struct admin_request *request, FILE *printed,
                   struct refusal *refusal);
