// The players of a prepared realm, and their joining.
#pragma once

#include "bench/load/raw_socket.h"
#include "bench/load/server.h"

enum { CLIENT_POOL_BIRDS = 24 };

#define CLIENT_POOL_CLIENT "load"

struct client {
    struct client_pool *pool;
    struct raw_socket *raw_socket;
    bool joined;
    char cookie[80];
    int64_t first_bird; // the others follow it
    char last_ring[32]; // which any whole snapshot has

    // The latest command.
    int64_t id;
    char name[32];
    double due_s;
};

struct client_pool {
    struct server *server;
    void (*connect)(struct client *client);
    void (*on_reply)(struct client *client, struct delivery reply);
    void *context;
    struct client *clients; // in no order that the file has
    int64_t count, connected, joined;
    int64_t snapshot_bytes;
};

// The first `count` of the roster.
void client_pool_load(struct client_pool *pool);
// Until that many are in, with a few hundred on their way at once.
void client_pool_join(struct client_pool *pool, int64_t count);
void client_pool_leave(struct client_pool *pool);

// Opens a socket at loftd's path, or at `path` if that is not NULL.
void client_open(struct client *client, const char *path, raw_socket_handler *on_message);
// Checks the snapshot, if the server is one that sends any.
void client_joined(struct client *client, const struct delivery *snapshot);
// Ends the run unless it holds.
void client_expect(bool holds, const char *what, struct delivery delivery);
// What follows the text, which must be there.
const char *client_expect_after(struct delivery delivery, const char *text);
