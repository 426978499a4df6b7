// A session is one websocket of a player, from its snapshot to its end. commands/dispatch.h
// answers its messages.
#pragma once

#include "protocol/json.h"
#include "realm/realm.h"

struct session;

enum { SESSIONS_PER_PLAYER_MAX = 32 };

// NULL if the player has too many. Nothing happens until session_begin.
struct session *session_new(struct realm *realm, const struct player *player, int64_t login_id,
                            const char *client, const char *address);
// Wakes the loft if it sleeps, and sends the snapshot.
void session_begin(struct session *session, void *peer);
// The host holds it until the next commit.
void session_send(const struct session *session, struct json_text text);
// A sign of life other than a message: a pong, or an orderly close.
void session_note_alive(struct session *session);
// Frees it, begun or not. The last one to end puts the loft to sleep.
void session_end(struct session *session);
// Ends it, and has the host close its socket.
void session_close(struct session *session, enum close_reason why);
