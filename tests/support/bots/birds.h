// For plans: picking out the loft's birds, and what it has room and coins for.
#pragma once

#include "support/bots/moves.h"

typedef bool bird_test(const struct view *view, const json_t *bird);

// Not lost.
bird_test is_present;
bird_test is_tame;
// At home all day so far, and so free to be sold, paired, tossed or entered.
bird_test is_free;
bird_test is_free_and_tame, is_breeding_cock, is_breeding_hen;

size_t birds_count(const struct view *view, bird_test *test);
// A new array of the ids of at most `most` of them.
json_t *birds_that(const struct view *view, bird_test *test, size_t most);
// These two give NULL if there is none. The first gives new arguments, with "birds".
json_t *birds_as_arguments(const struct view *view, bird_test *test, size_t most);
const char *birds_pick(const struct view *view, bird_test *test);

int64_t birds_age(const struct view *view, const json_t *bird);
int64_t free_perches(const struct view *view);
// The Trap comes first.
bool can_pay(const struct view *view, int64_t price);
// With the stud's fee, if any.
bool can_nest(const struct view *view, int64_t fee);
