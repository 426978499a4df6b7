#include "pace/fancier.h"

void trapping_try(struct keeper *keeper, const struct habit *habit)
{
    if (!habit->keeps_to_basics && true_at(keeper->state, "stray.known_breed")) {
        keeper_do(keeper, "trap.autoplay", "{}");
        return;
    }
    if (!value_at(keeper->state, "stray") || !keeper_do(keeper, "trap.begin", "{}"))
        return;
    struct rng *rng = &keeper->realm->rng;
    for (const json_t *attempt; (attempt = value_at(keeper->state, "attempt"));) {
        const char *move = rng_chance(rng, habit->slips) ? RNG_WORD(rng, "scatter", "wait", "pull")
                                                         : text_at(attempt, "advised");
        keeper_do(keeper, "trap.play", "{ss}", "move", move);
    }
}
