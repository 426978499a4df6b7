#include "fixtures/lofts.h"
#include "game/flying/hawk.h"

static struct bird *add_racer(struct change *change, uint8_t speed, uint8_t navigation,
                              uint8_t power)
{
    struct bird *bird = add_flyer(change, "racing_homer");
    bird->stats[STAT_SPEED] = speed;
    bird->stats[STAT_NAVIGATION] = navigation;
    bird->stats[STAT_POWER] = power;
    return bird;
}

static struct hawk_odds odds_of(const struct change *change)
{
    struct hawk_odds odds;
    hawk_odds_of(days_flock(change), &odds);
    return odds;
}

static struct hawk_odds odds_alone(uint8_t speed, uint8_t navigation, uint8_t power)
{
    struct change *change = new_loft();
    add_racer(change, speed, navigation, power);
    return odds_of(change);
}

Test(hawk, weighs_a_fine_racer_at_0_2_and_a_satinette_at_2_16)
{
    struct change *change = new_loft();
    add_racer(change, 90, 90, 50);
    add_flyer(change, "satinette");
    struct hawk_odds odds = odds_of(change);
    expect_exact(odds.weights[0], 0.2);
    expect_exact(odds.weights[1], 2.16);
    expect_exact(odds.picked[1], 2.16 / 2.36);
    expect_exact(odds.caught[1], 0.144);
    expect_exact(odds.catch_per_visit, (0.2 * 0.02 + 2.16 * 0.144) / 2.36);
    expect_exact(odds.visit_chance, 1.0 / 60);
}

Test(hawk, no_bird_is_out_of_its_reach_and_none_is_certain_prey)
{
    expect_exact(odds_alone(100, 100, 0).weights[0], 0.1);
    expect_exact(odds_alone(100, 100, 0).caught[0], 0.02);
    expect_exact(odds_alone(0, 0, 0).caught[0], 0.20);
}

Test(hawk, an_escort_needs_speed_and_power_above_70)
{
    cr_expect(odds_alone(71, 50, 71).escort);
    cr_expect_not(odds_alone(70, 50, 71).escort);
    cr_expect_not(odds_alone(71, 50, 70).escort);
}

Test(hawk, one_escort_protects_all_after_the_clamp_and_a_second_adds_nothing)
{
    struct change *change = new_loft();
    add_flyer(change, "satinette");
    add_racer(change, 100, 100, 80);
    expect_exact(odds_of(change).caught[0], 0.144 * 0.6);
    expect_exact(odds_of(change).caught[1], 0.02 * 0.6);
    add_racer(change, 80, 80, 80);
    expect_exact(odds_of(change).caught[0], 0.144 * 0.6);
}

Test(hawk, the_risk_word_turns_at_exactly_7_and_12_percent)
{
    cr_expect_eq(odds_alone(65, 66, 0).risk, HAWK_RISK_LOW);
    cr_expect_eq(odds_alone(65, 65, 0).risk, HAWK_RISK_MEDIUM);
    cr_expect_eq(odds_alone(40, 41, 0).risk, HAWK_RISK_MEDIUM);

    struct change *change = new_loft();
    for (int count = 1; count <= 50; count++) {
        add_racer(change, 40, 40, 0);
        cr_expect_eq(odds_of(change).risk, HAWK_RISK_HIGH, "with %d birds", count);
    }
}

Test(hawk, visits_one_day_in_60_and_picks_and_kills_by_its_odds)
{
    enum { DAYS = 400000 };
    struct change *start = new_loft();
    add_racer(start, 90, 90, 50);
    add_flyer(start, "satinette");

    int visits = 0, picked = 0, killed = 0;
    for (uint64_t seed = 0; seed < DAYS; seed++) {
        struct change *change = replay(start, seed);
        hawk_roll(change, days_flock(change));
        const struct event *attack = last_event(change, EVENT_HAWK);
        visits += attack != NULL;
        if (attack && attack->bird == 2) {
            bool dead = change->birds[1].status == BIRD_DEAD;
            cr_assert_str_eq(attack->detail, dead ? "killed" : "escaped");
            picked++;
            killed += dead;
        }
    }
    expect_share(visits, DAYS, 1.0 / 60);
    expect_share(picked, visits, 2.16 / 2.36);
    expect_share(killed, picked, 0.144);
}

Test(hawk, never_comes_when_no_bird_flew)
{
    struct change *start = new_loft();
    add_bird(start, "satinette");
    for (uint64_t seed = 0; seed < 2000; seed++) {
        struct change *change = replay(start, seed);
        hawk_roll(change, days_flock(change));
        cr_assert_eq(change->event_count, 0);
    }
}
