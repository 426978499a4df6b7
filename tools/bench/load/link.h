// The least that a websocket client on loopback needs. The soak's wire is on libwebsockets, so it
// costs as much as the echo that it would be measuring, and it cannot tell when bytes arrived.
// Whatever goes wrong ends the run.
#pragma once

#include <stdbool.h>
#include <uv.h>

struct link;

struct delivery {
    const char *bytes; // not terminated
    size_t length;
    double arrived_s; // on the stopwatch, as noted by the kernel, however busy this process was
};

typedef void link_handler(void *owner, struct delivery delivery);

struct link_request {
    int port; // on loopback
    const char *path, *cookie;
    link_handler *on_message;
    void *owner;
};

// The first delivery, which is empty, says that the socket is open. Pings are answered.
struct link *link_open(struct link_request request);
// An HTTP request: a GET if `body` is NULL. The one delivery is the answer's body.
void link_ask(struct link_request request, const char *body);

void link_send(struct link *link, const void *bytes, size_t length, bool binary);
// With a reset, which leaves no port waiting.
void link_close(struct link *link);

bool delivery_has(struct delivery delivery, const char *text);
// What follows the text's first appearance, or NULL.
const char *delivery_after(struct delivery delivery, const char *text);
