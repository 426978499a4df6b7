// POST /api/admin, by which the console in the browser runs admin commands. The caller's role is
// read from the store at each request.
#pragma once

#include "admin/call.h"
#include "api/api.h"

#define CONSOLE_PATH "/api/admin"

void console_handle(const struct admin_context *context, struct net_exchange *exchange,
                    const struct net_request *request);
