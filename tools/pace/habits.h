// The ways to play that the study compares.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum habit_kind { CASUAL, BASIC, BREEDER, STEADY, MIN_MAXER, HABIT_COUNT };

struct habit {
    const char *name;
    int64_t visit_ms, away_ms; // both 0 for unbroken play
    int64_t pause_ms;          // that each action takes
    double slips;              // the share of moves at the Trap that are made at random
    int birds_most;
    int nests_most, order_nests;   // for racers and show birds, and for orders and the register
    const char *const *toss_sites; // the farthest first, to NULL
    double toss_risk_most;
    int races_at_once;
    // The merit over the rivals' mean at which it enters a bird, before and after a first win.
    double hopeful_margin, margin;
    // Uses no orders, forecast, Derby, register, routine or one-press catch, to show what they add.
    bool keeps_to_basics;
    bool overworks_parents; // pairs them again before their chicks have fledged
    bool weighs_inbreeding, breeds_for_show, keeps_pets;
};

extern const struct habit habits[HABIT_COUNT];
