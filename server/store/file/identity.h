// Tells which realm a file holds. It is safe beside a running daemon.
#pragma once

#include "game/core/refusal.h"

#include <stdint.h>

struct realm_identity {
    char tag[17];
    int64_t saved_at; // the Unix time that its clock accounts for
};

bool identity_read(const char *path, struct realm_identity *identity, struct refusal *refusal);
