// Finds the client of a request that may have come through a proxy, and warns the admin of a proxy
// that puts all players on one address.
#pragma once

#include "net/connection.h"

// `shows_proxy` is any sign of one other than `forwarded_for`, which is cut up.
struct address forwarding_find_client(const struct net_connection *connection, char *forwarded_for,
                                      bool shows_proxy);
