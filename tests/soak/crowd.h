// Bots that act out their habits over real sockets.
#pragma once

#include "soak/series.h"
#include "soak/spot_check.h"
#include "soak/wire.h"
#include "support/bots/bot.h"
#include "support/bots/habits.h"

enum route {
    ROUTE_GUEST,
    ROUTE_SIGNUP,
    ROUTE_LOGIN,
    ROUTE_CLAIM,
    ROUTE_PASSWORD,
    ROUTE_LOGOUT,
    ROUTE_DELETE,
    ROUTE_EXPORT,
    ROUTE_ME,
    ROUTE_CATALOG,
    ROUTE_HEALTH,
    ROUTE_COUNT,
};

extern const char *const route_paths[ROUTE_COUNT];

// A steady bot's tab, and its line while that is live.
struct regular {
    struct tab *tab;
    struct line *const *line;
    struct regular *next;
};

struct crowd {
    uv_loop_t *loop;
    struct wire *wire;
    struct troupe *troupe;
    struct chance chance;
    char tag[12]; // in every name, so that runs can share a realm
    int64_t time_scale;
    struct regular *regulars;
    bool is_local; // the realm is on loopback, where each bot can have an address of its own

    // The conductor's to set.
    bool hostile_rest;        // the hostile bots stay away
    bool roll_call;           // each bot compares its state once more, and leaves
    struct series *latencies; // where steady bots' waits go, in milliseconds, or NULL
    struct spot_check spot_check;

    int64_t enrolled, done, floods;
    int64_t steady_cut_off; // by the realm
    int64_t throttled;      // answers of 429
    int64_t accepted[ROUTE_COUNT];
};

// Each of these lasts as long as the process.
void crowd_add_player(struct crowd *crowd, size_t number, const struct habit *habit);
// One who takes account after account through its whole life, and plays no loft.
void crowd_add_clerk(struct crowd *crowd, size_t number);
// One who sends the regulars to buy the same bird at once.
void crowd_add_auctioneer(struct crowd *crowd);
// A greedy account, for a realm on loopback.
void crowd_add_flooder(struct crowd *crowd);

// Counts the answer. False if it tells nothing, because none came or the realm asks for patience.
bool crowd_hear(struct crowd *crowd, enum route route, int status);
// How long to wait before trying the realm again.
uint64_t crowd_backoff_ms(struct crowd *crowd);
