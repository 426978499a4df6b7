// The front page with Open Graph tags, from which a messenger makes its preview of a link.
#pragma once

#include "net/net.h"

// Any of its texts may be a player's.
struct link_preview {
    const char *title, *description;
    const char *picture; // a file of the client's
};

void link_preview_answer(const struct net *net, struct net_exchange *exchange, unsigned status,
                         struct link_preview preview);
