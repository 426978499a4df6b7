// The daemon's end of the admin socket, which only the database's owner can open. Answers are held
// until door_release, like the players'.
#pragma once

#include "admin/commands.h"
#include "admin/socket_address.h"

#include <uv.h>

struct door {
    bool bound;
    int fd;
    struct admin_address address;
    struct admin_desk desk;
    uv_pipe_t listener;
    struct caller *callers;
};

// The realm must be open, which shows that any socket already there is a dead daemon's.
bool door_bind(struct door *door, const char *database, struct refusal *refusal);
void door_open(struct door *door, uv_loop_t *loop, struct admin_desk desk);
void door_release(struct door *door);
// Takes no more orders. Those already carried out still get their answers.
void door_close(struct door *door);
// Deletes the socket's file, if it was bound.
void door_remove(struct door *door);
