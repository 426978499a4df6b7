#include "fixtures/lofts.h"
#include "game/core/day.h"
#include "game/economy/shop.h"
#include "game/flying/toss.h"

static int site_at(int distance_km)
{
    int site = 0;
    while (toss_sites[site].distance_km != distance_km)
        cr_assert_lt(++site, SITE_COUNT);
    return site;
}

static struct change *loft_of_homers(int count)
{
    struct change *change = new_loft();
    for (int i = 0; i < count; i++)
        add_bird(change, "racing_homer");
    return change;
}

static void toss_four(struct change *change, int site)
{
    if (!toss_release(change, site, IDS(1, 2, 3, 4), 0))
        cr_assert_fail("%s", change->refusal.message);
    toss_finish(change);
}

Test(toss, of_20_km_is_free_and_gives_2_or_3_in_each_stat_at_a_risk_near_1_in_200)
{
    enum { TOSSES = 20000 };
    struct change *start = loft_of_homers(4);
    int site = site_at(20), lost = 0, gains[STAT_COUNT][4] = {0};
    for (uint64_t seed = 0; seed < TOSSES; seed++) {
        struct change *change = replay(start, seed);
        toss_four(change, site);
        lost += count_events(change, EVENT_LOST);
        for (int stat = 0; stat < STAT_COUNT && change->birds[0].status == BIRD_HOME; stat++) {
            int gain = change->birds[0].stats[stat] - start->birds[0].stats[stat];
            if (gain < 2 || gain > 3 || change->loft.coins != 200)
                cr_assert_fail("seed %d gains %d", (int)seed, gain);
            gains[stat][gain]++;
        }
    }
    expect_near(lost / (4.0 * TOSSES), 0.005, 0.0015);
    for (int stat = 0; stat < STAT_COUNT; stat++)
        cr_expect(gains[stat][2] > TOSSES / 4 && gains[stat][3] > TOSSES / 4);
}

Test(toss, loses_birds_as_often_as_it_said_and_trains_and_tires_them_as_it_said)
{
    struct change *start = loft_of_homers(4);
    FOR_EACH_BIRD (bird, &start->loft) {
        bird->stats[STAT_NAVIGATION] = 30;
        bird->condition = 70;
    }
    for (int site = 0; site < SITE_COUNT; site++) {
        double lost[SKY_COUNT] = {0}, foretold[SKY_COUNT] = {0};
        for (uint64_t seed = 0; seed < 2000; seed++) {
            struct change *change = replay(start, seed);
            const struct bird *bird = change->birds;
            struct toss_terms terms = toss_terms_of(&change->loft, change->loft.day, site);
            foretold[terms.weather.sky] += 4 * toss_risk(&terms, bird);
            toss_four(change, site);
            lost[terms.weather.sky] += count_events(change, EVENT_LOST);

            int gain = bird->stats[STAT_NAVIGATION] - 30;
            if (bird->status == BIRD_HOME && (gain < terms.gain_least || gain > terms.gain_most ||
                                              bird->condition != 70 - terms.condition_cost))
                cr_assert_fail("site %d, seed %d", site, (int)seed);
        }
        for (enum sky sky = 0; sky < SKY_COUNT; sky++)
            expect_near(lost[sky], foretold[sky], 4.5 * sqrt(foretold[sky]));
    }
}

Test(toss, is_riskier_from_afar_in_bad_weather_and_for_a_poor_or_tired_bird)
{
    const struct bird *homer = loft_of_homers(1)->birds;
    const struct toss_terms usual = {.site = &toss_sites[site_at(20)], .weather.sky = SKY_CLOUDY};
    double risk = toss_risk(&usual, homer);

    struct toss_terms worse[] = {usual, usual, usual};
    worse[0].site = &toss_sites[site_at(100)];
    worse[1].weather.sky = SKY_FOG;
    worse[2].headwind_km_h = weather_headwind_km_h((struct flying_weather){0, 20, 270}, 90);
    struct bird poorer[] = {*homer, *homer, *homer};
    poorer[0].stats[STAT_NAVIGATION] -= 10;
    poorer[1].stats[STAT_INTELLIGENCE] -= 10;
    poorer[2].condition -= 10;
    for (int i = 0; i < 3; i++) {
        cr_expect_gt(toss_risk(&worse[i], homer), risk, "terms %d", i);
        cr_expect_gt(toss_risk(&usual, &poorer[i]), risk, "bird %d", i);
    }
}

Test(toss, never_trains_past_a_potential)
{
    struct change *change = loft_of_homers(4);
    struct bird *bird = change->birds;
    memset(bird->potentials, 70, STAT_COUNT);
    memset(bird->stats, 70, STAT_COUNT);
    bird->stats[STAT_POWER] = 69;
    toss_four(change, site_at(20));
    cr_expect_arr_eq(bird->stats, bird->potentials, STAT_COUNT);
    cr_expect_eq(change->events[0].amount, 1);
}

Test(toss, takes_up_to_four_tame_birds_that_stayed_home_once_a_day)
{
    struct change *change = loft_of_homers(5);
    expect_refused(change, toss_release(change, 0, IDS(1, 2, 3, 4, 5), 0), "basket_full");
    expect_refused(change, toss_release(change, 0, IDS(9), 0), "no_such_bird");
    int64_t flyer = add_flyer(change, "helmet")->id;
    expect_refused(change, toss_release(change, 0, IDS(flyer), 0), "flew_today");
    change->birds[4].bond = 99;
    expect_refused(change, toss_release(change, 0, IDS(5), 0), "not_bonded");
    change->birds[3].status = BIRD_NESTING;
    expect_refused(change, toss_release(change, 0, IDS(4), 0), "nesting");

    cr_assert(toss_release(change, 0, IDS(1), 0));
    expect_refused(change, flock_release(change, IDS(1)), "tossed");
    expect_refused(change, dealer_sell(change, IDS(1)), "tossed");
    toss_finish(change);
    expect_refused(change, toss_release(change, 0, IDS(2), 0), "tossed_today");
    pass_nights(change, 1);
    cr_expect(toss_release(change, 0, IDS(2), 0));
}

Test(toss, ends_at_the_tick_that_it_named_and_within_the_day)
{
    for (int32_t left_ms = 0; left_ms < 120000; left_ms += 7001) {
        struct change *change = loft_of_homers(1);
        change->loft.day_ms = left_ms;
        cr_assert(toss_release(change, site_at(100), IDS(1), left_ms));
        int32_t due_ms = change->loft.toss.due_ms;
        while (change->birds[0].status == BIRD_TOSSED)
            day_tick(change, false);
        cr_expect_eq(left_ms + change->loft.accounted_ms, due_ms);
        cr_expect(change->events[0].day == 1 && change->loft.toss.day == 0);
    }
}

Test(toss, ends_the_same_if_the_keeper_leaves)
{
    struct change *start = loft_of_homers(4);
    int lost = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct change *change = replay(start, seed);
        toss_four(change, site_at(100));
        struct bird watched = change->birds[0];

        change = replay(start, seed);
        toss_release(change, site_at(100), IDS(1), 0);
        catch_up(change, 120 * 1000);
        cr_assert_eq(change->birds[0].status, watched.status);
        cr_assert_arr_eq(change->birds[0].stats, watched.stats, STAT_COUNT);
        lost += watched.status == BIRD_LOST;
    }
    cr_expect_gt(lost, 0);
}
