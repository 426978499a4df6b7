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
    int races, upsets;    // entries, and those of a bird that was not the best on paper
};

// What a fancier does on each morning of the loft's calendar.
void routine_morning(struct fancier *fancier);

// Keeping the macaw and the hedgehog for what they earn.

// Adopts both.
void pets_adopt(struct keeper *keeper);
// A short call on each, and back to the Loft page.
void pets_tend(struct keeper *keeper);

// The game at the Trap, played by the manual's table.

// The best move for what the state shows of an attempt.
const char *trapping_move(const json_t *attempt);
// One attempt, if a stray will come down. `slips` is the share of moves made at random.
void trapping_try(struct keeper *keeper, double slips);
