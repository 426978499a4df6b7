// A client's sockets to one realm: websockets and HTTP requests, on libwebsockets and libuv. It
// knows no bots, so any load generator can use it.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <uv.h>

enum { COOKIE_BYTES = 160 };

struct sockets {
    struct lws_context *context;
    char host[128], prefix[128];
    int port; // 0 while there is no realm to reach
    int open_count;
    const char *next_source;
};

struct websocket; // one websocket

struct websocket_handlers {
    void (*on_message)(void *owner, const char *text, size_t length);
    // The websocket is gone. `status` is that of a refused upgrade, and otherwise 0.
    void (*on_end)(void *owner, int status);
};

struct request {
    const char *path;
    const char *body;   // NULL for a GET
    const char *cookie; // NAME=VALUE, or empty
};

struct answer {
    int status; // 0 if no whole answer came
    const char *body;
    size_t length;
    const char *cookie; // that it set, or empty
};

typedef void answer_handler(void *owner, const struct answer *answer);

// Raises the process's limit of descriptors as far as it goes.
bool sockets_start(struct sockets *sockets, uv_loop_t *loop);
// False unless it is http://HOST[:PORT][/PATH].
bool sockets_set_url(struct sockets *sockets, const char *url);

// The next request or socket comes from this local address. Returns its first argument.
struct sockets *sockets_from(struct sockets *sockets, const char *source);

// If these two fail at once they give false or NULL, and call no handler.
bool sockets_request(struct sockets *sockets, struct request request, answer_handler *handler,
                     void *owner);
struct websocket *sockets_connect(struct sockets *sockets, const char *client, const char *cookie,
                                  const struct websocket_handlers *handlers, void *owner);

void websocket_send(struct websocket *websocket, const char *bytes, size_t length, bool binary);
void websocket_stop_reading(struct websocket *websocket);
// Calls no handler, and may not be called from one. With `reset`, the realm sees a broken network.
void websocket_close(struct websocket *websocket, bool reset);
