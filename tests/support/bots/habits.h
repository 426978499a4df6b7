// The ways in which bots come, play and go. Times are game milliseconds. A driver acts them out.
#pragma once

#include "support/bots/rng.h"

struct habit {
    const char *name;
    int share;           // of every HABIT_SHARES bots
    struct span stay_ms; // connected
    struct span away_ms;
    struct span pause_ms; // between one tab's commands
    int tabs;             // that play at once
    size_t ahead;         // commands that it sends without waiting for a reply
    bool deaf;            // reads its snapshot, and nothing after
    double nonsense;      // the share of its messages
};

enum { HABIT_SHARES = 20 };

// Ends with an empty row. The first is steady play.
extern const struct habit habits[];

// Any HABIT_SHARES bots in a row have every habit, in its share. So do the first few, one each.
const struct habit *habit_of(size_t bot_number);
bool habit_is_hostile(const struct habit *habit);
