#include "game/flying/flock.h"

#include "game/economy/goals.h"

#include <assert.h>

void flock_of_the_day(const struct loft *loft, struct flock *flock)
{
    flock->count = 0;
    FOR_EACH_BIRD (bird, loft) {
        if (bird->flew_today) {
            assert(flock->count < PERCHES_MAX);
            flock->birds[flock->count++] = bird;
        }
    }
}

void flock_last_flown_on(const struct loft *loft, int32_t day, struct flock *flock)
{
    flock->count = 0;
    FOR_EACH_BIRD (bird, loft) {
        if (bird->last_flew_on_day == day && bird->status == BIRD_HOME &&
            flock->count < PERCHES_MAX)
            flock->birds[flock->count++] = bird;
    }
}

void flock_drop_the_departed(struct flock *flock)
{
    size_t staying = 0;
    for (size_t i = 0; i < flock->count; i++) {
        if (flock->birds[i]->departed_on_day == 0)
            flock->birds[staying++] = flock->birds[i];
    }
    flock->count = staying;
}

// A bird that could go out, and is passed over, leaves the usual flock. One that is away stays in.
static void forget_those_at_home(struct loft *loft)
{
    FOR_EACH_BIRD (bird, loft) {
        if (bird->status == BIRD_HOME && !bird->flew_today)
            bird->in_usual_flock = false;
    }
}

static void let_out(struct loft *loft, struct bird *bird)
{
    loft_move_bird(loft, bird, BIRD_OUTSIDE);
    bird->flew_today = true;
    bird->in_usual_flock = true;
}

bool flock_release(struct change *change, const struct bird_ids *birds)
{
    forget_those_at_home(&change->loft);
    for (size_t i = 0; i < birds->count; i++) {
        struct bird *bird = change_kept_bird(change, birds->ids[i]);
        if (!bird)
            return false;
        if (!bird_is_about(bird, &change->refusal) || !bird_is_tame(bird, &change->refusal))
            return false;
        let_out(&change->loft, bird);
    }
    if (birds->count > 0)
        goals_reach(change, GOAL_FLY_FLOCK);
    return true;
}

int flock_release_usual(struct loft *loft)
{
    int released = 0;
    FOR_EACH_BIRD (bird, loft) {
        bool is_ready = bird->status == BIRD_HOME && bird->bond >= BOND_TO_FLY;
        if (is_ready && bird->in_usual_flock) {
            let_out(loft, bird);
            released++;
        }
    }
    return released;
}

void flock_recall(struct loft *loft)
{
    FOR_EACH_BIRD (bird, loft) {
        if (bird->status == BIRD_OUTSIDE)
            bird->status = BIRD_HOME;
    }
}

bool flock_keep_home(struct change *change, int64_t bird_id)
{
    struct bird *bird = change_kept_bird(change, bird_id);
    if (bird)
        bird->in_usual_flock = false;
    return bird != NULL;
}

void flock_welcome(struct loft *loft, struct bird *tamed)
{
    FOR_EACH_BIRD (bird, loft)
        tamed->in_usual_flock |= bird->in_usual_flock;
}

void flock_end_day(struct loft *loft)
{
    flock_recall(loft);
    FOR_EACH_BIRD (bird, loft) {
        if (bird->flew_today)
            bird->last_flew_on_day = loft->day - 1;
        bird->flew_today = false;
    }
}
