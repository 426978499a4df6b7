// What all the bots have seen of each heat: that it has one result, which came no sooner than it
// was shown, and that the computer's birds are as strong as the manual says.
#pragma once

#include "support/audit/tallies.h"

#include <jansson.h>

struct heat_checker {
    struct findings *findings;
    struct tallies *tallies;
    json_t *heats; // by id: when each slot's score was first seen, and the `result`
};

void heats_check_heat(const struct heat_checker *checker, const json_t *heat);
void heats_check_frame(const struct heat_checker *checker, const json_t *frame);
// The result of contest.entries.
void heats_check_entries(const struct heat_checker *checker, const json_t *entries);
