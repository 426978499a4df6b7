// Where a realm's admin socket is: beside its database, with ".sock" added to the name.
//
// A request is its words, each ending in a NUL, and then the end of the stream. The answer is '+'
// and the output, or '-' and a refusal, and then a NUL to show that it is whole.
#pragma once

#include "game/core/refusal.h"

#include <sys/un.h>

enum { ADMIN_REQUEST_BYTES_MAX = 20 * 1024 };

// The address names the folder through `folder_fd`, which the caller closes when it has done with
// the address, because a socket's own path can be only about 100 bytes long.
struct admin_address {
    struct sockaddr_un socket;
    int folder_fd;
};

bool admin_address_of(const char *database, struct admin_address *address, struct refusal *refusal);
