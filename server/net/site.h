// Where browsers find the realm, which decides whose pages may call it and how its cookie is set.
#pragma once

#include "net/net.h"

enum { SITE_ORIGIN_BYTES = 256, SITE_COOKIE_HEADER_BYTES = 512 };

struct site {
    char origin[SITE_ORIGIN_BYTES]; // empty if a request's Host decides
    char path[128];
    bool secure;
    const char *cookie_name;
};

bool site_is_https(const char *url);

// `public_url` may be NULL.
bool site_init(struct site *site, const char *public_url, const char *cookie_name);
// An empty origin is a program's, not a page's, and is allowed.
bool site_allows_origin(const struct site *site, const char *origin, const char *host);

// Gives the cookie's value from a Cookie header, or "".
void site_read_cookie(const struct site *site, const char *header, char value[NET_TOKEN_BYTES]);
// Gives a Set-Cookie header. An empty value clears the cookie.
void site_write_cookie(const struct site *site, const char *value,
                       char header[SITE_COOKIE_HEADER_BYTES]);
