// A keeper with a habit, and the little that they remember from day to day.
#pragma once

#include "pace/habits.h"
#include "pace/keeper.h"

struct fancier {
    struct keeper keeper;
    const struct habit *habit;
    json_t *timetable;    // when each contest next starts, as last seen
    json_t *show_merits;  // of each bird, at the last look at the show
    int64_t next_look_ms; // the next morning on which they will be here
};
