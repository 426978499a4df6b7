// Bots that act out their habits over real sockets.
#pragma once

#include "soak/series.h"
#include "soak/sockets.h"
#include "soak/spot_check.h"
#include "support/bots/bot.h"
#include "support/bots/habits.h"

enum route {
    ROUTE_GUEST,
    ROUTE_SIGNUP,
    ROUTE_LOGIN,
    ROUTE_CLAIM,
    ROUTE_PASSWORD,
    ROUTE_RECOVERY_CODE,
    ROUTE_RECOVER,
    ROUTE_LOGINS,
    ROUTE_END_LOGINS,
    ROUTE_LOGOUT,
    ROUTE_DELETE,
    ROUTE_EXPORT,
    ROUTE_ME,
    ROUTE_CATALOG,
    ROUTE_HEALTH,
    ROUTE_COUNT,
};

extern const char *const route_paths[ROUTE_COUNT];

// A steady bot's tab, and its websocket while that is live.
struct steady_tab {
    struct tab *tab;
    struct websocket *const *websocket;
    struct steady_tab *next;
};

struct driver {
    uv_loop_t *loop;
    struct sockets *sockets;
    struct bot_group *group;
    struct rng rng;
    char tag[12]; // in every name, so that runs can share a realm
    int64_t time_scale;
    struct steady_tab *steady_tabs;
    bool is_local; // the realm is on loopback, where each bot can have an address of its own

    // Set by the phases of the run.
    bool hostile_rest;        // the hostile bots stay away
    bool final_comparison;    // each bot compares its state once more, and leaves
    struct series *latencies; // where steady bots' waits go, in milliseconds, or NULL
    struct spot_check spot_check;

    int64_t enrolled, done, floods;
    int64_t steady_cut_off; // by the realm
    int64_t throttled;      // answers of 429
    int64_t accepted[ROUTE_COUNT];
};

// Each of these lasts as long as the process.
void driver_add_player(struct driver *driver, size_t number, const struct habit *habit);
// One who takes account after account through its whole life, and plays no loft.
void driver_add_account_bot(struct driver *driver, size_t number);
// One who sends the steady bots to buy the same bird at once.
void driver_add_rush_starter(struct driver *driver);
// A greedy account, for a realm on loopback.
void driver_add_flooder(struct driver *driver);

// Counts the answer. False if it tells nothing, because none came or the realm is throttling.
bool driver_count_answer(struct driver *driver, enum route route, int status);
// How long to wait before trying the realm again.
uint64_t driver_backoff_ms(struct driver *driver);

// What the bots must know of a realm before they come: its catalog and its time scale.

// Sets the driver's bot group and time scale, by way of a guest's loft. It runs the loop meanwhile.
// Returns NULL, or what went wrong.
const char *probe_realm(struct driver *driver);
