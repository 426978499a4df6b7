// A host for the real realm, with a virtual clock and no sockets. Like the daemon, it lets messages
// through only after a commit. Unlike the daemon it never calls scratch_reset: that is for its
// user.
#pragma once

#include "realm/realm.h"

// One connection. Its owner fills in `receive` and `context`, and keeps it until it has
// disconnected or the realm has closed.
struct virtual_peer {
    // The text is terminated, and lasts for the call, which must not use the host.
    void (*receive)(void *context, const char *text, size_t length);
    void *context;

    struct virtual_host *host;
    struct session *session;        // NULL once it has ended
    enum close_reason close_reason; // why, if the realm ended it
};

struct virtual_message {
    struct virtual_peer *peer;
    struct virtual_message *prev, *next;
    size_t length;
    char text[];
};

// Zeroed but for `now`, it is a machine on which no realm runs yet.
struct virtual_host {
    struct machine_time now;
    int64_t (*cpu_time_us)(void); // NULL unless a test has requests take time
    struct realm *realm;
    struct virtual_timer *timers;
    struct virtual_message *held; // a list of utlist's
};

bool virtual_open(struct virtual_host *host, const struct realm_settings *settings,
                  struct refusal *refusal);
// Ends every session, and drops all that is uncommitted or held.
void virtual_close(struct virtual_host *host);
// Releases what is held, in order, if the commit succeeds.
bool virtual_commit(struct virtual_host *host);

// False if the player has too many connections. Each player has an address of their own.
bool virtual_connect(struct virtual_host *host, struct virtual_peer *peer,
                     const struct player *player, int64_t login_id, const char *client);
// Ends its session, unless the realm has. Whatever is held for it is lost.
void virtual_disconnect(struct virtual_peer *peer);
// The same with no close frame, so that it is no sign of life.
void virtual_cut_off(struct virtual_peer *peer);

// Moves both clocks on and fires nothing, as if the process were frozen.
void virtual_stall(struct virtual_host *host, int64_t ms);
// Moves both clocks on, and fires each timer when it is due, or at once if it is overdue.
void virtual_pass(struct virtual_host *host, int64_t ms);
