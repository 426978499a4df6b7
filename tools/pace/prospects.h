// Whether a keeper has something to work towards on each real day, and which orders they fill.
#pragma once

#include "game/orders/board.h"
#include "pace/fancier.h"

// Real days count from the keeper's first click, and a set of them is a mask of bits.
struct prospects {
    int64_t began_ms;
    json_t *orders; // by id: the tier, when it closes, the days in reach, and if it is filled
    uint64_t days_covered; // by an order
    uint64_t days_of_derby;
    int filled;
};

void prospects_begin(struct prospects *prospects, int64_t now_ms);
void prospects_free(struct prospects *prospects);

// Looks at the board and the Derby, as the fancier last saw them. A day is covered if an unfilled
// order is in reach that closes, or goes on to be filled, within three days. It is a day of the
// Derby if that is as near, and the keeper has a bird in it.
void prospects_note(struct prospects *prospects, const struct fancier *fancier);
// Of the tier's orders that both opened and closed during the career so far. NAN if there are none.
double prospects_percent_filled(const struct prospects *prospects, enum order_tier tier,
                                int64_t now_ms);
