// The path of a command: budget, parse, run on a copy of the loft, save, reply.
#pragma once

#include <stddef.h>

struct session;

// Answers one message from a socket. The reply is held until the next commit.
void dispatch_message(struct session *session, const char *text, size_t length);
