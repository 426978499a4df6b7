#include "game/core/day.h"

#include "game/birds/care.h"
#include "game/breeding/nest.h"
#include "game/flying/flock.h"
#include "game/flying/hawk.h"
#include "game/flying/lost.h"
#include "game/flying/toss.h"
#include "game/pets/calendar.h"
#include "game/pets/keepsakes.h"
#include "game/strays/stray.h"

int64_t day_next_tick_ms(const struct loft *loft)
{
    return loft->accounted_ms + TICK_LENGTH_MS - loft->day_ms % TICK_LENGTH_MS;
}

int32_t day_place_ms(const struct loft *loft, int64_t now_ms)
{
    int64_t latest_ms = day_next_tick_ms(loft) - 1;
    return loft->day_ms + (int32_t)((now_ms < latest_ms ? now_ms : latest_ms) - loft->accounted_ms);
}

static void move_clock_to(struct loft *loft, int32_t day_ms)
{
    loft->accounted_ms += day_ms - loft->day_ms;
    loft->day_ms = day_ms;
}

void day_stop(struct loft *loft, int64_t now_ms)
{
    move_clock_to(loft, day_place_ms(loft, now_ms));
}

void day_tick(struct change *change, bool watched)
{
    struct loft *loft = &change->loft;
    int tick = loft->day_ms / TICK_LENGTH_MS + 1;
    move_clock_to(loft, tick * TICK_LENGTH_MS);
    if (watched)
        training_tick(change, tick);
    if (loft->toss.due_ms <= loft->day_ms)
        toss_finish(change);

    if (loft->day_ms == DAY_LENGTH_MS) {
        struct flock flock;
        loft->day_ms = 0;
        day_change(change, &flock);
        pets_look_in(loft);
        keepsakes_put_up(change);
    }
}

static void turn_the_page(struct change *change, size_t birds_flown)
{
    stray_stay_on_if_no_perch(&change->loft);
    change->loft.day++;
    change_emit(change, EVENT_DAY, NULL)->amount = (int64_t)birds_flown;
}

static void pass_the_night(struct change *change, struct flock *flock)
{
    stray_leave_if_due(change);
    change->loft.stray.frightened = false;
    stray_roll(change, flock);
    flock_end_day(&change->loft);
    change->loft.tossed_today = false;
    lost_overnight(change);
    nests_overnight(change);
    care_retire_the_old(change);
    care_overnight(change);
    flock_drop_the_departed(flock);
}

void day_change(struct change *change, struct flock *flock)
{
    flock_of_the_day(&change->loft, flock);
    turn_the_page(change, flock->count);
    toss_finish(change);
    hawk_roll(change, flock);
    pass_the_night(change, flock);
}

void day_pass_unattended(struct change *change, struct flock *flock)
{
    turn_the_page(change, 0);
    toss_finish(change);
    pass_the_night(change, flock);
}
