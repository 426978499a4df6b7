// What the realm borrows, since it has no sockets, timers or clocks of its own. The daemon lends it
// real ones, and a test virtual ones.
#pragma once

#include "realm/clock.h"

#include <stddef.h>

enum close_reason {
    CLOSE_REPLACED, // the same page connected again
    CLOSE_LOGGED_OUT,
    CLOSE_TOO_MANY_LOGINS, // its login was the player's oldest
    CLOSE_PASSWORD_CHANGED,
    CLOSE_RECOVERED,       // by its recovery code or a login link
    CLOSE_ENDED_ELSEWHERE, // by another of the player's logins
    CLOSE_BANNED,
    CLOSE_DELETED,
    CLOSE_FLOODING,
    CLOSE_STOPPING,
    CLOSE_SET_ASIDE, // the loft cannot be loaded
};

typedef void timer_callback(void *owner);

struct realm_host {
    void *context;
    struct machine_time (*now)(void *context);
    // What players are charged by. NULL charges them nothing, so that a run can be repeated.
    int64_t (*cpu_time_us)(void);

    // The host holds back what it is given to send until realm_commit has succeeded.
    void (*send)(void *peer, const char *text, size_t length);
    // The peer's session has ended, and must not be used again.
    void (*close)(void *peer, enum close_reason why);

    // A timer fires once for each time that it is set. Firing early is harmless.
    void *(*timer_new)(void *context, timer_callback *callback, void *owner);
    void (*timer_set)(void *timer, int64_t delay_ms);
    void (*timer_free)(void *timer);

    // Asks for a sign of life, which comes to session_note_alive. NULL if peers give them unasked.
    void (*ping)(void *peer);
};
