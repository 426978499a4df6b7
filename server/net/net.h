// HTTP and websockets, on libwebsockets. It knows no game. Whatever is given to it to send is held
// until net_release, so that its caller can commit first.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <uv.h>

enum {
    NET_MESSAGE_BYTES_MAX = 16 * 1024,  // of a websocket message, or of a request's body
    NET_QUEUED_BYTES_MAX = 1024 * 1024, // unsent, for one websocket
    NET_ADDRESS_BYTES = 48,
    NET_TOKEN_BYTES = 65, // of the cookie's value and of a parameter; longer ones count as none
    NET_ERROR_BYTES = 512,
};

struct net;
struct net_connection;
struct net_exchange; // a request that awaits its answer

enum net_method { NET_GET, NET_POST, NET_OTHER_METHOD }; // HEAD counts as GET

struct net_request {
    bool private; // it came to the private address
    enum net_method method;
    char path[128];
    char address[NET_ADDRESS_BYTES]; // of the client; for IPv6, its /64
    bool address_is_proxy;           // or loopback: it may stand for any number of people
    char cookie[NET_TOKEN_BYTES];
    char client[NET_TOKEN_BYTES], player[NET_TOKEN_BYTES]; // the query's parameters
    char user_agent[256];                                  // the start of it, and only for a POST
    const char *body;
    size_t body_length;
};

struct net_refusal {
    unsigned status;
    const char *code;
    const char *message;
};

struct net_handlers {
    void *context;
    // For a request that names no file. It must be answered, now or later, and lasts until then.
    void (*on_request)(void *context, struct net_exchange *exchange,
                       const struct net_request *request);
    // The JSON body of a refusal, which net copies.
    const char *(*error_body)(void *context, const char *code, const char *message);

    // Returns the socket's owner, or NULL and a refusal, with a wait as for net_refuse_for. The
    // owner gets on_open unless the handshake fails, and in the end on_close unless it calls
    // net_close. If the socket has to wait for its turn, that owner gets on_close at once, and
    // on_upgrade is asked again when the turn comes.
    void *(*on_upgrade)(void *context, const struct net_request *request,
                        struct net_refusal *refusal, int64_t *wait_us);
    void (*on_open)(void *context, void *owner, struct net_connection *socket);
    void (*on_message)(void *context, void *owner, const char *text, size_t length);
    void (*on_close)(void *owner);
    // The peer has sent a pong, or begun to close.
    void (*on_sign_of_life)(void *owner);
};

struct net_settings {
    const char *listen;          // HOST:PORT
    const char *private_listen;  // likewise, or NULL. It serves no files and no websockets
    const char *public_url;      // or NULL
    const char *trusted_proxies; // addresses or ranges, with commas; or NULL
    const char *client_dir;
    const char *cookie_name;
    int connections_max;
    int sockets_per_address; // 0 for no limit
    int64_t time_share;      // of the loop, for each address: 1 is the usual, and 0 has no limit
    int ping_interval_ms;
};

// What requests have shown of the way by which they came, for `loftd doctor`.
struct net_observations {
    char untrusted_proxy[NET_ADDRESS_BYTES]; // the last that was warned of, or ""
    struct net_probe {                       // the last of the doctor's own requests
        char client[NET_TOKEN_BYTES], peer[NET_ADDRESS_BYTES];
        bool shows_proxy, peer_is_trusted, names_client, asks_for_websocket;
    } probe;
};

// NULL and a message if it cannot, after which the process should exit. The settings' texts must
// outlast it.
struct net *net_start(uv_loop_t *loop, const struct net_settings *settings,
                      const struct net_handlers *handlers, char error[NET_ERROR_BYTES]);
// HOST:PORT, with the port that it really has.
const char *net_address(const struct net *net);
// Likewise, or NULL if it has none.
const char *net_private_address(const struct net *net);
// Where browsers find it: the public URL, or else one that is made from its address.
const char *net_url(const struct net *net);
// The client's index.html.
const char *net_front_page(const struct net *net, size_t *length);
// Serves the text at that path from now on, as a file is: compressed, and for browsers to keep.
void net_publish_json(struct net *net, const char *path, const char *json);
bool net_has_public_url(const struct net *net);
const struct net_observations *net_observations(const struct net *net);
// Names a typed address as a request's `address` and `address_is_proxy` would, or is false if it is
// none. With no net, only loopback counts as a proxy.
bool net_name_address(const struct net *net, const char *typed, char name[NET_ADDRESS_BYTES],
                      bool *is_proxy);
int net_connection_count(const struct net *net);
// Sends what is held. It may call the handlers, and what they send is held for the next release.
void net_release(struct net *net);
// Takes no more connections, gives those open a moment to drain, and leaves the loop.
void net_stop(struct net *net);
// After the loop has run dry.
void net_free(struct net *net);

// `cookie` is a value to set, "" to clear it, or NULL to leave it.
void net_answer(struct net_exchange *exchange, unsigned status, const char *json,
                const char *cookie);
void net_answer_text(struct net_exchange *exchange, unsigned status, const char *type,
                     const char *text);
// The whole of a file of JSON, which net reads a part at a time, and then discards.
void net_answer_file(struct net_exchange *exchange, int fd);
// Closes a descriptor, or ignores -1. Freeing a large file takes long, so it does that off the
// loop.
void net_discard_file(uv_loop_t *loop, int fd);
// True if the client has gone. The request must still be answered.
bool net_is_abandoned(const struct net_exchange *exchange);
void net_refuse(struct net_exchange *exchange, struct net_refusal refusal);
// Each 429 says when to try again, in Retry-After and at the end of its message. That is after
// `wait_us`, or in a few seconds if it is 0.
void net_refuse_for(struct net_exchange *exchange, struct net_refusal refusal, int64_t wait_us);
// Whether the request has the one method that its path takes. If not, it has now been refused.
bool net_require_method(struct net_exchange *exchange, enum net_method method);

void net_send(struct net_connection *socket, const char *text, size_t length);
// Closes after what has been sent. The socket's owner hears no more of it.
void net_close(struct net_connection *socket, uint16_t code, const char *reason);
// With the next release, rather than at its next heartbeat.
void net_ping(struct net_connection *socket);
