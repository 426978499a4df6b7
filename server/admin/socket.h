// The daemon's end of the admin socket, which only the database's owner can open. Answers are held
// until admin_socket_release, like the players'.
#pragma once

#include "admin/socket_address.h"
#include "admin/words.h"

#include <uv.h>

struct admin_socket {
    bool bound;
    int fd;
    struct admin_address address;
    struct admin_context context;
    uv_pipe_t listener;
    struct client *clients;
};

// The realm must be open, which shows that any socket already there is a dead daemon's.
bool admin_socket_bind(struct admin_socket *admin_socket, const char *database,
                       struct refusal *refusal);
void admin_socket_open(struct admin_socket *admin_socket, uv_loop_t *loop,
                       struct admin_context context);
void admin_socket_release(struct admin_socket *admin_socket);
// Takes no more requests. Those already carried out still get their answers.
void admin_socket_close(struct admin_socket *admin_socket);
// Deletes the socket's file, if it was bound.
void admin_socket_remove(struct admin_socket *admin_socket);
