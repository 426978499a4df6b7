#include "pace/fancier.h"

const char *trapping_move(const json_t *attempt)
{
    int64_t distance = integer_at(attempt, "distance");
    if (integer_at(attempt, "turns_left") == 1)
        return "pull";
    if (distance == 0)
        return text_is(attempt, "posture", "feeding") ? "pull" : "wait";
    bool would_follow_grain = text_is(attempt, "posture", "curious");
    return would_follow_grain && integer_at(attempt, "grain") > 0 ? "scatter" : "wait";
}

void trapping_try(struct keeper *keeper, double slips)
{
    if (!value_at(keeper->state, "stray") || !keeper_do(keeper, "trap.begin", "{}"))
        return;
    struct rng *rng = &keeper->realm->rng;
    for (const json_t *attempt; (attempt = value_at(keeper->state, "attempt"));) {
        const char *move = rng_chance(rng, slips) ? RNG_WORD(rng, "scatter", "wait", "pull")
                                                  : trapping_move(attempt);
        keeper_do(keeper, "trap.play", "{ss}", "move", move);
    }
}
