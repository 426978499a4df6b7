#include "fixtures/lofts.h"
#include "game/birds/care.h"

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

Test(flock, a_bird_that_is_away_when_the_rest_go_out_stays_in_the_usual_flock)
{
    struct change *change = new_loft();
    struct bird *tossed = add_bird(change, "helmet");
    add_bird(change, "nun");
    cr_assert(flock_release(change, IDS(1, 2)));
    flock_end_day(&change->loft);

    tossed->status = BIRD_TOSSED;
    cr_assert(flock_release(change, IDS(2)));
    cr_expect(tossed->in_usual_flock);
}

Test(flock, a_bird_joins_the_usual_flock_as_it_grows_tame_but_does_not_found_one)
{
    for (int has_flown = 0; has_flown <= 1; has_flown++) {
        struct change *change = new_loft();
        add_bird(change, "helmet");
        struct bird *shy = add_bird(change, "nun");
        shy->bond = 99;
        cr_assert(!has_flown || flock_release(change, IDS(1)));
        cr_assert(care_hand_feed(change));
        cr_expect_eq(shy->in_usual_flock, has_flown);
    }
}
