// The manual's table of contests, and the market's fee. Nothing here comes from the server's code.
#pragma once

#include <jansson.h>
#include <stdint.h>

struct stakes {
    const char *contest;
    const char *opened_by; // a goal, or NULL
    int64_t fee, prizes[3];
    double rivals_mean, rivals_deviation;
};

// NULL if there is no such contest.
const struct stakes *stakes_of(const char *contest);
// Of those that are open to the loft.
const struct stakes *stakes_highest_division(const json_t *state);
// The richest contest that a bird which is racing or showing can be in.
const struct stakes *stakes_at_most(const json_t *state, const json_t *bird);
int64_t stakes_prize(const char *contest, int64_t place);
int64_t stakes_market_fee(int64_t price);
