// The command line's end of the admin socket.
#pragma once

#include "game/core/refusal.h"

#include <stddef.h>

// Gives -1 in `fd` if no daemon listens.
bool admin_client_dial(const char *database, int *fd, struct refusal *refusal);
// Closes `fd`. The caller frees the output, which is NULL for a refusal. That has the code
// "no_answer" if the daemon gave none.
char *admin_client_ask(int fd, char *const *words, size_t word_count, struct refusal *refusal);
