#include "game/strays/ringed.h"

#include "game/birds/perches.h"
#include "game/breeding/studbook.h"
#include "game/flying/lost.h"
#include "game/strays/stray.h"

bool ringed_is_waiting(const struct loft *loft, struct refusal *refusal)
{
    return loft->stray.ringed_bird ||
           refuse(refusal, "no_ringed_stray", "No other keeper's bird is waiting at your loft.");
}

int ringed_reward(const struct bird *bird)
{
    return bird->reward_paid ? 0 : RINGED_REWARD;
}

bool ringed_is_still_lost(const struct loft *keepers, const struct bird *bird)
{
    // Since it was seen, it may have come home and been lost afresh.
    return bird && bird->status == BIRD_LOST && !bird->found &&
           keepers->day - bird->lost_on_day >= RINGED_AFTER_DAYS;
}

void ringed_miss(struct change *finder)
{
    const struct bird *sighting = loft_bird(&finder->loft, finder->loft.stray.bird);
    change_emit(finder, EVENT_RINGED_MISSED, sighting)->name = sighting->name;
    stray_dismiss(&finder->loft);
}

bool ringed_send_home(struct party finder, struct party keeper, struct bird *bird)
{
    if (!change_price_stands(finder.change, ringed_reward(bird)))
        return false;
    stray_dismiss(&finder.change->loft);
    change_pay(finder.change, "ringed_reward", ringed_reward(bird));
    change_emit_about(finder.change, EVENT_RINGED_SENT, bird, keeper.player)->amount =
        ringed_reward(bird);

    bird->reward_paid = true;
    change_emit_about(keeper.change, EVENT_RETURNED, bird, finder.player);
    lost_send_home(keeper.change, bird);
    return true;
}

static bool may_keep(struct change *change, const struct bird *bird)
{
    if (!change->loft.stray.caught)
        return refuse(&change->refusal, "not_caught", "To keep %s, catch it at the Trap first.",
                      bird->name);
    return perches_are_free(&change->loft, 1, &change->refusal);
}

void ringed_send_to_former_keeper(struct change *finder)
{
    const struct bird *likeness = loft_bird(&finder->loft, finder->loft.stray.bird);
    change_pay(finder, "ringed_reward", ringed_reward(likeness));
    struct event *sent = change_emit(finder, EVENT_RINGED_SENT, likeness);
    sent->name = likeness->name;
    sent->amount = ringed_reward(likeness);
    stray_dismiss(&finder->loft);
}

bool ringed_keep_from_former_keeper(struct change *finder)
{
    struct bird *likeness = loft_bird(&finder->loft, finder->loft.stray.bird);
    if (!may_keep(finder, likeness))
        return false;
    likeness->status = BIRD_HOME;
    finder->loft.stray = (struct stray){0};
    change_emit(finder, EVENT_RINGED_KEPT, likeness);
    studbook_enter(finder, likeness);
    return true;
}

bool ringed_keep(struct party finder, struct party keeper, struct bird *bird)
{
    struct change *change = finder.change;
    if (!may_keep(change, bird))
        return false;

    uint8_t condition = loft_bird(&change->loft, change->loft.stray.bird)->condition;
    stray_dismiss(&change->loft);
    struct bird *kept = change_take_over_bird(change, bird, keeper.change->loft.day);
    kept->condition = condition;
    change_emit_about(change, EVENT_RINGED_KEPT, kept, keeper.player);
    studbook_enter(change, kept);

    change_emit_about(keeper.change, EVENT_ADOPTED, bird, finder.player);
    loft_lose_bird(&keeper.change->loft, bird, BIRD_FLOWN);
    return true;
}
