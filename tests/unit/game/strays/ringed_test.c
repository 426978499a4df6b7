#include "fixtures/lofts.h"
#include "game/strays/stray.h"

static struct sighting find_rover(const void *context, double fraction)
{
    (void)context, (void)fraction;
    struct bird rover = {.id = 500, .name = "Rover", .status = BIRD_LOST, .lost_on_day = 70};
    return (struct sighting){.keeper_id = 2, .keepers_day = 100, .bird = rover};
}

Test(ringed, one_arrival_in_twenty_is_ringed_and_only_a_likeness)
{
    struct change *start = new_loft();
    for (int i = 0; i < 9; i++)
        add_flyer(start, "flying_tippler");
    int arrivals = 0, ringed = 0;
    for (uint64_t seed = 0; seed < 40000; seed++) {
        struct change *change = replay(start, seed);
        change->find_lost_bird = find_rover;
        stray_roll(change, days_flock(change));
        const struct stray *stray = &change->loft.stray;
        arrivals += stray->bird != 0;
        if (!stray->ringed_bird)
            continue;
        ringed++;
        cr_assert(stray->ringed_bird == 500 && stray->ringed_keeper == 2 && stray->bird == 10);
    }
    expect_share(ringed, arrivals, 0.05);
}

Test(ringed, a_caught_one_waits_for_a_decision_and_is_not_yet_the_finders)
{
    struct change *change = new_loft();
    const struct bird *likeness = add_stray(change, "helmet", 2);
    change->loft.stray.ringed_bird = 500;
    stray_be_caught(change);
    pass_nights(change, 2);
    cr_expect(change->loft.stray.caught && !bird_is_kept(likeness));
    pass_nights(change, 1);
    cr_expect(!change->loft.stray.bird && likeness->status == BIRD_FLOWN);
    cr_expect_eq(change->loft.coins, 200);
}
