// One seed's world: a machine with its disk and its realm, and the keepers who play there.
#pragma once

#include "simulation/counters.h"
#include "simulation/scenario.h"
#include "support/bots/bot.h"
#include "support/bots/habits.h"
#include "support/virtual/host.h"

// A tab's connection to the realm.
struct connection {
    struct world *world;
    struct tab *tab;
    struct virtual_peer *peer;      // while the tab believes that it is connected
    struct virtual_peer *half_open; // an earlier one, whose end the realm has not heard of
    int64_t half_open_until_ms;
    bool staying;
    int64_t stay_or_away_ends_ms, pause_ends_ms;
};

struct keeper {
    struct player player; // whose id is 0 until the loft has been founded
    int64_t promised_id;  // of a loft whose founding is not yet committed
    bool named;
    int64_t joins_in_turn;
    const struct habit *habit;
    struct bot *bot;
    struct connection connections[TABS_PER_BOT];
};

// All in real milliseconds, but for the realm's clock.
struct timekeeping {
    int64_t true_ms;           // since the world began; it never jumps
    int64_t furthest_skew_ms;  // by which the wall clock has ever been ahead of that
    int64_t forgotten_skew_ms; // leads that may have been paid, before the saved date was reset
    int64_t skew_ms;
    int64_t started_true_ms, started_clock_ms; // of this run
    int64_t saved_clock_ms;                    // the latest seen in the file
    json_t *calendars;                         // of each loft, as last seen in the file
};

enum { DISK_OWN, DISK_SPARE, DISK_COUNT };

struct world {
    struct scenario scenario;
    struct rng rng;
    struct counters *counters;
    bool tracing;
    int64_t turn;

    struct virtual_host host;
    struct disk disks[DISK_COUNT]; // checks work on copies, on the spare
    int armed_fault_turns_left;
    // What the file may hold at the next start: one of these. Kept only while a fault is near.
    json_t *committed, *doubtful;
    struct timekeeping time;

    struct bot_group *group;
    struct keeper keepers[KEEPERS_MAX], *keepers_end;
    int64_t game_ms; // the bots' clock, which gains at least as much as the realm's
};

// Plays a seed to its end. `folder` is for two empty files. It can be called once in a process.
void world_play(uint64_t seed, const char *folder, bool tracing, struct counters *counters);

// Ends the process with a failure, unless it holds.
void world_expect(const struct world *world, bool holds, const char *check, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
// The same, for all that the bots and the auditor have found.
void world_expect_no_findings(const struct world *world);
void world_trace(const struct world *world, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// The check that there is no second roll. One keeper plays the same moves twice, each time on a
// copy of the file: first straight through, and then reconnecting before each move, and at times
// trying it and crashing first. Nothing that came of the moves may differ.

// Between turns. It leaves the world's own realm as it was.
void reroll_check(struct world *world);
