// The chances of the hawk, strays, tosses and training, worked out from the manual's rules and the
// state that a player sees. Nothing here comes from the server's code.
#pragma once

#include "support/audit/tallies.h"

#include <jansson.h>

// A tick without a gain sends nothing, so ticks are counted from one update's clock to the next.
// They count only once the day has ended unbroken, or silent ticks would be lost more than others.
struct training_watch {
    bool open;
    int64_t tick; // of the day, at the last update
    struct tallies today;
};

// Whether the loft has a bird that has been missing for so many days.
bool odds_has_lost_bird(json_t *state, int64_t days);

// These take an update, and the state before its patch. `many_lost` says that the realm surely has
// a bird that could come as a ringed stray.
void odds_count_day(struct tallies *tallies, const json_t *catalog, json_t *state,
                    const json_t *update, bool many_lost);
// `previewed` has the risk that was shown for each bird that is out on a toss.
void odds_count_toss(struct tallies *tallies, const json_t *previewed, const json_t *update);
// For a tab that shows the flock. Zero the watch when a reply moves a bird or changes the screen.
void odds_count_training(struct tallies *tallies, struct training_watch *watch, json_t *state,
                         const json_t *update);
