// Reads the head of an HTTP request, for an exchange or for an upgrade to a websocket.
#pragma once

#include "net/connection.h"

enum { REQUEST_HEAD_BYTES_MAX = 16 * 1024 };

struct request_head {
    struct address client;
    bool origin_allowed;
    bool wants_body; // false for HEAD
};

extern const struct net_refusal request_foreign_origin;

// Fills in all but the body. A path too long to be one of ours is left empty.
struct request_head request_read(struct net_connection *connection, struct net_request *request);
// Whether the client holds its body back until it is asked for it.
bool request_expects_continue(struct lws *wsi);
// Whether If-None-Match says that the client has this version already.
bool request_has_etag(struct lws *wsi, const char *etag);
// Gives "" for a header that is missing or does not fit.
const char *request_header(struct lws *wsi, enum lws_token_indexes token, char *value, size_t size);

// forwarding.c: finds the client of a request that may have come through a proxy, and warns the
// admin of a proxy that puts all players on one address.

// `shows_proxy` is any sign of one in the request. `forwarded_for` is cut up.
struct address forwarding_find_client(const struct net_connection *connection, char *forwarded_for,
                                      bool shows_proxy);
// Whether the client that was found is itself a proxy, or this machine.
bool forwarding_is_proxy(const struct net_connection *connection, struct address client,
                         bool shows_proxy);
// If `client` marks a request of `loftd doctor`, notes how it came.
void forwarding_note_probe(const struct net_connection *connection, const char *client,
                           bool shows_proxy);
