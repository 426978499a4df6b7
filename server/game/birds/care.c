#include "game/birds/care.h"

#include "game/economy/goals.h"
#include "game/flying/flock.h"

#include <math.h>

static const struct {
    int birds_fed_per_coin;
    int condition_per_night;
} rule = {.birds_fed_per_coin = 5, .condition_per_night = 3};

static uint8_t raised(uint8_t score, int by)
{
    return (uint8_t)fmin(score + by, SCORE_MAX);
}

void care_overnight(struct change *change)
{
    struct loft *loft = &change->loft;
    int cost = (loft_mouths(loft) + rule.birds_fed_per_coin - 1) / rule.birds_fed_per_coin;
    // No bird goes hungry: a keeper who is short pays what there is.
    int64_t paid = cost < loft->coins ? cost : loft->coins;
    change_pay(change, "feed", -paid);
    change_emit(change, EVENT_FEED, NULL)->amount = paid;

    loft->hand_fed_today = false;
    FOR_EACH_BIRD (bird, loft) {
        if (bird_is_kept(bird) && bird->status != BIRD_LOST)
            bird->condition = raised(bird->condition, rule.condition_per_night);
    }
}

int64_t care_feed_cost(const struct change *change)
{
    int64_t cost = 0;
    for (size_t i = 0; i < change->event_count; i++)
        cost += change->events[i].kind == EVENT_FEED ? change->events[i].amount : 0;
    return cost;
}

// One that is busy retires once it is home.
void care_retire_the_old(struct change *change)
{
    struct loft *loft = &change->loft;
    FOR_EACH_BIRD (bird, loft) {
        bool is_idle = bird->status == BIRD_HOME || bird->price;
        if (is_idle && bird_age_days(bird, loft->day) >= RETIREMENT_AGE_DAYS) {
            bird->price = 0;
            change_emit(change, EVENT_RETIRED, bird)->amount = bird->chicks;
            loft_lose_bird(loft, bird, BIRD_RETIRED);
        }
    }
}

static bool is_shy(const struct bird *bird)
{
    return bird_is_kept(bird) && bird->bond < BOND_TO_FLY;
}

bool care_can_hand_feed(struct change *change)
{
    if (change->loft.hand_fed_today)
        return refuse(&change->refusal, "fed_today",
                      "The birds have been hand-fed today. They will be hungry again tomorrow.");
    FOR_EACH_BIRD (bird, &change->loft) {
        if (is_shy(bird))
            return true;
    }
    return refuse(&change->refusal, "all_tame", "Every bird in the loft is already tame.");
}

bool care_hand_feed(struct change *change)
{
    if (!care_can_hand_feed(change))
        return false;

    struct event *feeding = change_emit(change, EVENT_HAND_FED, NULL);
    FOR_EACH_BIRD (bird, &change->loft) {
        if (!is_shy(bird))
            continue;
        feeding->amount++;
        bird->bond = raised(bird->bond, BOND_PER_FEEDING);
        if (bird->bond >= BOND_TO_FLY) {
            flock_welcome(&change->loft, bird);
            change_emit(change, EVENT_TAMED, bird);
            goals_reach(change, GOAL_TAME_BIRD);
        }
    }
    change->loft.hand_fed_today = true;
    return true;
}

bool care_rename(struct change *change, int64_t bird_id, const char *name)
{
    struct bird *bird = change_kept_bird(change, bird_id);
    if (bird)
        bird->name = name;
    return bird != NULL;
}

bool care_lock(struct change *change, const struct bird_ids *birds, bool locked)
{
    for (size_t i = 0; i < birds->count; i++) {
        struct bird *bird = change_kept_bird(change, birds->ids[i]);
        if (!bird)
            return false;
        if (locked && bird->status == BIRD_LISTED)
            return bird_is_about(bird, &change->refusal);
        bird->locked = locked;
    }
    return true;
}
