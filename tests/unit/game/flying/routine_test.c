#include "fixtures/lofts.h"
#include "game/birds/care.h"
#include "game/core/day.h"
#include "game/core/differences.h"
#include "game/flying/routine.h"

static struct change *loft_with_a_usual_flock(void)
{
    struct change *change = new_loft();
    add_bird(change, "english_fantail")->in_usual_flock = true;
    add_bird(change, "flying_tippler")->in_usual_flock = true;
    add_bird(change, "racing_homer")->in_usual_flock = true;
    cr_assert(flock_release(change, IDS(1, 2, 3)));
    flock_end_day(&change->loft);
    routine_set(&change->loft, true);
    return change;
}

static void live_a_day(struct change *change, bool by_routine)
{
    change->event_count = change->payment_count = 0;
    for (int tick = 0; tick < 8; tick++) {
        if (by_routine)
            routine_run_if_due(change);
        day_tick(change, true);
    }
}

// A stray that has flown off counts as a deleted row, though it flew off in both.
static void expect_same_loft(const struct loft *one, const struct loft *other)
{
    size_t flown = 0;
    for (size_t i = 0; i < one->bird_count; i++)
        flown += one->birds[i].status == BIRD_FLOWN && other->birds[i].status == BIRD_FLOWN;
    struct differences differences;
    loft_compare(one, other, &differences);
    cr_assert_eq(differences.count, flown);
}

Test(routine_rule, gives_the_training_strays_and_hawk_of_a_keeper_who_does_it_by_hand)
{
    static struct change by_hand;
    struct change *start = loft_with_a_usual_flock();
    add_bird(start, "helmet")->bond = 0;
    int hawks = 0, strays = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct change *by_routine = replay(start, seed);
        change_begin(&by_hand, &by_routine->loft, by_routine->last_bird_id);
        for (int day = 0; day < 4 && by_routine->loft.routine == ROUTINE_ON; day++) {
            cr_assert(flock_release(&by_hand, IDS(1, 2, 3)) && care_hand_feed(&by_hand));
            live_a_day(&by_hand, false);
            live_a_day(by_routine, true);
            hawks += count_events(by_routine, EVENT_HAWK);
            strays += count_events(by_routine, EVENT_STRAY_ARRIVED);
        }
        expect_same_loft(&by_hand.loft, &by_routine->loft);
    }
    cr_expect(hawks > 0 && strays > 0);
}

Test(routine_rule, a_bird_that_it_tames_first_flies_the_next_day)
{
    struct change *change = loft_with_a_usual_flock();
    add_bird(change, "helmet")->bond = 99;
    live_a_day(change, true);
    cr_expect_eq(count_events(change, EVENT_TAMED), 1);
    cr_expect_eq(last_event(change, EVENT_ROUTINE)->amount, 3);
    live_a_day(change, true);
    cr_expect_eq(last_event(change, EVENT_ROUTINE)->amount, 4);
    cr_expect_eq(count_events(change, EVENT_HAND_FED), 0);
}

Test(routine_rule, busy_birds_stay_behind_and_stay_in_the_usual_flock)
{
    struct change *change = loft_with_a_usual_flock();
    change->birds[0].status = BIRD_NESTING;
    change->birds[1].status = BIRD_RACING;
    routine_run_if_due(change);
    cr_expect_eq(last_event(change, EVENT_ROUTINE)->amount, 1);
    cr_expect(change->birds[0].in_usual_flock && change->birds[1].in_usual_flock);
}
