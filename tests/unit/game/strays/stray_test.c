#include "fixtures/lofts.h"
#include "game/strays/stray.h"

static const struct bird *roll(const struct change *start, uint64_t seed,
                               const struct change **after)
{
    struct change *change = replay(start, seed);
    stray_roll(change, days_flock(change));
    *after = change;
    return last_event(change, EVENT_STRAY_ARRIVED)
               ? loft_bird(&change->loft, change->loft.stray.bird)
               : NULL;
}

static int arrivals_in(const struct change *start, uint64_t days)
{
    int count = 0;
    const struct change *after;
    for (uint64_t seed = 0; seed < days; seed++)
        count += roll(start, seed, &after) != NULL;
    return count;
}

static double wariness_of(const char *breed, uint8_t intelligence)
{
    struct bird *bird = add_bird(new_loft(), breed);
    bird->stats[STAT_INTELLIGENCE] = intelligence;
    return stray_wariness(bird);
}

Test(stray, wariness_starts_at_28_for_a_common_bird_and_is_capped_at_78)
{
    expect_exact(wariness_of("helmet", 60), 28);
    expect_exact(wariness_of("racing_homer", 60), 32);
    expect_exact(wariness_of("lahore", 50), 10 + 15 + 28);
    expect_exact(wariness_of("janssen_homer", 60), 78);
}

Test(stray, needs_the_trap_a_flock_and_no_other_stray)
{
    struct change *start = new_loft();
    add_bird(start, "helmet");
    cr_expect_eq(arrivals_in(start, 500), 0);
    add_flyer(start, "racing_homer");
    cr_expect_gt(arrivals_in(start, 500), 0);
    start->loft.has_trap = false;
    cr_expect_eq(arrivals_in(start, 500), 0);
    start->loft.has_trap = true;
    add_stray(start, "nun", 9);
    cr_expect_eq(arrivals_in(start, 500), 0);
}

static void expect_a_strays_making(const struct bird *bird, const struct loft *loft)
{
    int age = loft->day - bird->hatched_on_day;
    cr_assert((age >= 160 && age <= 330) || (age >= 400 && age <= 900), "age %d", age);
    cr_assert_eq(loft->stray.young, age <= 330);
    cr_assert_eq(bird->bond, 0);
    cr_assert_eq(loft->stray.leaves_on_day, loft->day + 2);
    for (int stat = 0; stat < STAT_COUNT; stat++)
        cr_assert_leq(fabs(bird->stats[stat] - 0.9 * bird_breed(bird)->stats[stat]), 0.5 + 1e-9);
}

Test(stray, arrives_by_the_odds_with_90_percent_of_a_shop_birds_stats)
{
    enum { DAYS = 200000 };
    struct change *start = new_loft();
    for (int i = 0; i < 9; i++)
        add_flyer(start, "racing_homer");

    int arrived = 0, young = 0, cocks = 0, by_rarity[RARITY_COUNT] = {0},
        by_breed[BREED_COUNT] = {0};
    for (uint64_t seed = 0; seed < DAYS; seed++) {
        const struct change *after;
        const struct bird *bird = roll(start, seed, &after);
        if (!bird)
            continue;
        if (++arrived < 1000)
            expect_a_strays_making(bird, &after->loft);
        young += after->loft.stray.young;
        cocks += bird->sex == SEX_COCK;
        by_rarity[bird_breed(bird)->rarity]++;
        by_breed[bird->breed]++;
    }

    expect_share(arrived, DAYS, 0.25);
    expect_share(young, arrived, 0.65);
    expect_share(cocks, arrived, 0.5);
    const double points[] = {60, 25, 10, 4, 0.8, 0.2};
    for (int step = 0; step < RARITY_COUNT; step++)
        expect_share(by_rarity[step], arrived, points[step] / 100);
    // The commons are one racing breed and nine others.
    expect_share(by_breed[vocabulary_find(&breed_words, "racing_homer")], by_rarity[RARITY_COMMON],
                 0.35 / 9.35);
    for (int breed = 0; breed < BREED_COUNT; breed++)
        cr_expect_gt(by_breed[breed], 0, "no %s came", breeds[breed].id);
}

Test(stray, the_picker_knows_when_tomorrow_cannot_bring_one)
{
    struct change *change = new_loft();
    cr_expect_eq(stray_obstacle_tomorrow(&change->loft), STRAY_CAN_COME);
    add_stray(change, "nun", 3);
    cr_expect_eq(stray_obstacle_tomorrow(&change->loft), STRAY_ONE_WAITING);
    change->loft.day = 2;
    cr_expect_eq(stray_obstacle_tomorrow(&change->loft), STRAY_CAN_COME);
    change->loft.attempt.bird = change->loft.stray.bird;
    cr_expect_eq(stray_obstacle_tomorrow(&change->loft), STRAY_ONE_WAITING);
    change->loft.has_trap = false;
    cr_expect_eq(stray_obstacle_tomorrow(&change->loft), STRAY_NO_TRAP);
}
