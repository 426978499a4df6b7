#include "support/audit/stakes.h"

#include "base/array.h"
#include "support/bots/mirror.h"

#include <string.h>

enum { MARKET_FEE_PERCENT = 10 };

static const struct stakes table[] = {
    {"club", NULL, 5, {40, 20, 10}, 60, 5},
    {"regional", "club_win", 15, {100, 50, 25}, 74, 5},
    {"national", "regional_win", 40, {250, 120, 60}, 83, 5},
    {"classic", "national_win", 50, {800, 400, 200}, 86, 5},
    {"show", NULL, 10, {80, 40, 20}, 68, 8},
};

const struct stakes *stakes_of(const char *contest)
{
    for (size_t i = 0; i < ARRAY_LENGTH(table); i++) {
        if (strcmp(table[i].contest, contest) == 0)
            return &table[i];
    }
    return NULL;
}

const struct stakes *stakes_highest_division(const json_t *state)
{
    const struct stakes *stakes = table;
    while (stakes[1].opened_by && listed_at(state, "loft.goals", stakes[1].opened_by))
        stakes++;
    return stakes;
}

const struct stakes *stakes_at_most(const json_t *state, const json_t *bird)
{
    return text_is(bird, "status", "showing") ? stakes_of("show") : stakes_highest_division(state);
}

int64_t stakes_prize(const char *contest, int64_t place)
{
    const struct stakes *stakes = stakes_of(contest);
    bool paid = stakes && place >= 1 && place <= (int64_t)ARRAY_LENGTH(stakes->prizes);
    return paid ? stakes->prizes[place - 1] : 0;
}

int64_t stakes_market_fee(int64_t price)
{
    return (price * MARKET_FEE_PERCENT + 50) / 100;
}
