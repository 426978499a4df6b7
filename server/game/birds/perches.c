#include "game/birds/perches.h"

#include "game/flying/lost.h"

static bool takes_a_perch(const struct loft *loft, const struct bird *bird)
{
    if (bird->status == BIRD_LOST)
        return lost_may_walk_in(loft, bird);
    return bird_is_kept(bird) || bird->status == BIRD_EGG;
}

int perches_taken(const struct loft *loft)
{
    int count = 0;
    FOR_EACH_BIRD (bird, loft)
        count += takes_a_perch(loft, bird);
    return count;
}

bool perches_are_free(const struct loft *loft, int wanted, struct refusal *refusal)
{
    int taken = perches_taken(loft);
    int empty = loft->perches - taken;
    const char *held = taken > loft_mouths(loft) ? ", or held for eggs and lost birds" : "";
    const char *or_buy = loft->perches < PERCHES_MAX ? ", or buy more perches" : "";
    if (empty <= 0)
        return refuse(refusal, "loft_full", "All %d perches are taken%s. Sell a bird%s.",
                      loft->perches, held, or_buy);
    if (empty < wanted)
        return refuse(refusal, "loft_full",
                      "That needs %d free perches, and the loft has %d. Sell a bird%s.", wanted,
                      empty, or_buy);
    if (empty - loft_stray_is_at_the_trap(loft) < wanted)
        return refuse(refusal, "loft_full", "A perch is held for the stray at the Trap.");
    return true;
}
