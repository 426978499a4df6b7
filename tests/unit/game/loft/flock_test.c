#include "fixtures/lofts.h"

Test(flock, only_a_bird_with_bond_100_goes_out_and_the_refusal_says_so)
{
    struct change *change = new_loft();
    add_bird(change, "helmet")->bond = 99;
    expect_refused(change, flock_release(change, IDS(1)), "not_bonded");
    cr_expect(strstr(change->refusal.message, "Pebble has bond 99"));
}

Test(flock, a_stray_a_dead_bird_and_an_unknown_one_cannot_be_released)
{
    struct change *change = new_loft();
    add_stray(change, "nun", 3)->bond = 100;
    add_bird(change, "helmet")->status = BIRD_DEAD;
    for (int64_t id = 1; id <= 3; id++)
        expect_refused(change, flock_release(change, IDS(id)), "no_such_bird");
}

Test(flock, a_bird_called_home_early_stays_in_the_days_flock)
{
    struct change *change = new_loft();
    const struct bird *early = add_bird(change, "helmet");
    add_bird(change, "nun");
    add_bird(change, "modena");
    cr_assert(flock_release(change, IDS(1)));
    flock_recall(&change->loft);
    cr_assert(flock_release(change, IDS(2)));

    cr_expect_eq(early->status, BIRD_HOME);
    cr_expect_eq(days_flock(change)->count, 2);
    flock_end_day(&change->loft);
    cr_expect_eq(days_flock(change)->count, 0);
    cr_expect_eq(change->birds[1].status, BIRD_HOME);
}

Test(flock, the_usual_flock_is_the_last_one_flown_less_any_kept_home)
{
    struct change *change = new_loft();
    const struct bird *first = add_bird(change, "helmet");
    const struct bird *second = add_bird(change, "nun");
    const struct bird *third = add_bird(change, "modena");
    cr_assert(flock_release(change, IDS(1)) && flock_release(change, IDS(2)));
    cr_assert(flock_keep_home(change, 2));
    flock_end_day(&change->loft);
    cr_expect(first->in_usual_flock && !second->in_usual_flock && !third->in_usual_flock);

    cr_assert(flock_release(change, IDS(3)));
    cr_expect(!first->in_usual_flock && third->in_usual_flock);
}
