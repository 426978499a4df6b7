// A keeper with a habit, and the little that they remember from day to day.
#pragma once

#include "pace/habits.h"
#include "pace/keeper.h"

struct fancier {
    struct keeper keeper;
    const struct habit *habit;
    json_t *timetable;    // when each contest next starts, as last seen
    json_t *show_merits;  // of each bird, at the last look at the show
    json_t *board;        // the open orders, as last seen
    json_t *order_stock;  // the birds that those need, by id
    json_t *shopped_for;  // the orders for which they have tried a shop bird, by id
    json_t *sitting_for;  // by each hen's id, the job that her latest clutch was meant for
    int64_t derby_ms;     // when the Derby that they last entered starts
    int64_t next_look_ms; // the next morning on which they will be here
    int races, upsets;    // entries, and those of a bird that was not the best on paper
};

// Signs up.
void fancier_join(struct fancier *fancier, const struct habit *habit, struct seeded_realm *realm);
void fancier_free(struct fancier *fancier);

// What a fancier does on each morning of the loft's calendar.
void routine_morning(struct fancier *fancier);

// Keeping the macaw and the hedgehog for what they earn.

// Adopts both.
void pets_adopt(struct keeper *keeper);
// A short call on each, and back to the Loft page.
void pets_tend(struct keeper *keeper);

// The game at the Trap, played by the advised moves.

// One attempt, if a stray will come down. A breed caught before takes one press.
void trapping_try(struct keeper *keeper, const struct habit *habit);
