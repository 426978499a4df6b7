// The least that a websocket client on loopback needs. The soak's is on libwebsockets, so it
// costs as much as the echo that it would be measuring, and it cannot tell when bytes arrived.
// Whatever goes wrong ends the run.
#pragma once

#include <stdbool.h>
#include <uv.h>

struct raw_socket;

struct delivery {
    const char *bytes; // not terminated
    size_t length;
    double arrived_s; // on the stopwatch, as noted by the kernel, however busy this process was
};

typedef void raw_socket_handler(void *owner, struct delivery delivery);

struct raw_socket_request {
    int port; // on loopback
    const char *path, *cookie;
    raw_socket_handler *on_message;
    void *owner;
};

// The first delivery, which is empty, says that the socket is open. Pings are answered.
struct raw_socket *raw_socket_open(struct raw_socket_request request);
// An HTTP request: a GET if `body` is NULL. The one delivery is the answer's body.
void raw_socket_ask(struct raw_socket_request request, const char *body);

void raw_socket_send(struct raw_socket *raw_socket, const void *bytes, size_t length, bool binary);
// With a reset, which leaves no port waiting.
void raw_socket_close(struct raw_socket *raw_socket);

bool delivery_has(struct delivery delivery, const char *text);
// What follows the text's first appearance, or NULL.
const char *delivery_after(struct delivery delivery, const char *text);
