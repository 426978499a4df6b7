#include "fixtures/lofts.h"
#include "game/contests/derby.h"

static struct bird *add_home_bred(struct change *change, uint8_t stats)
{
    change->loft.keeper_id = 7;
    struct bird *bird = add_bird(change, "racing_homer");
    bird->origin = ORIGIN_BRED;
    bird->breeder = 7;
    bird->hatched_on_day = change->loft.day - 30;
    memset(bird->stats, stats, STAT_COUNT);
    return bird;
}

Test(derby, it_takes_a_tame_bird_of_30_days_from_the_lofts_own_nest_whatever_it_is_doing)
{
    struct change *change = new_loft();
    struct bird *bird = add_home_bred(change, 70);
    bird->flew_today = true;
    bird->status = BIRD_NESTING;
    cr_expect(derby_takes(&change->loft, bird, &change->refusal));

    bird->bond--;
    expect_refused(change, derby_takes(&change->loft, bird, &change->refusal), "not_bonded");
    bird->hatched_on_day++;
    expect_refused(change, derby_takes(&change->loft, bird, &change->refusal), "too_young");
    bird->status = BIRD_LOST;
    expect_refused(change, derby_takes(&change->loft, bird, &change->refusal), "lost");
    bird->breeder = 8;
    expect_refused(change, derby_takes(&change->loft, bird, &change->refusal), "not_home_bred");
}

Test(derby, entering_again_brings_no_other_luck_and_the_next_season_does)
{
    struct dice_key key = dice_key_from_seed(1);
    struct change *change = new_loft();
    struct bird *bird = add_home_bred(change, 70), before = *bird;
    struct runner first, again, next_season;
    derby_enter(change, &key, 1, bird, &first);
    derby_enter(change, &key, 1, bird, &again);
    derby_enter(change, &key, 2, bird, &next_season);
    cr_expect(first.score == again.score && first.score != next_season.score);
    cr_expect(bird->status == before.status && bird->condition == before.condition);
    cr_expect_eq(change->loft.coins, 200);
}

static double share_won_alone(uint8_t form)
{
    enum { SEASONS = 400 };
    struct dice_key key = dice_key_from_seed(1);
    int won = 0;
    for (int32_t season = 1; season <= SEASONS; season++) {
        struct change *change = new_loft();
        struct runner own, rivals[RIVAL_LOFTS];
        derby_enter(change, &key, season, add_home_bred(change, form), &own);
        derby_roll_rivals(&key, season, rivals);
        bool is_first = true;
        for (int i = 0; i < RIVAL_LOFTS; i++) {
            is_first &= own.score > rivals[i].score;
            for (int other = 0; other < i; other++)
                cr_assert(strcmp(rivals[i].name, rivals[other].name) != 0);
        }
        won += is_first;
    }
    return (double)won / SEASONS;
}

// The best of twenty birds of N(70, 7), with luck of N(0, 5), flies at about 86.
Test(derby, a_lone_keeper_seldom_wins_with_form_70_and_mostly_with_95)
{
    cr_expect_lt(share_won_alone(70), 0.03);
    expect_near(share_won_alone(86), 0.5, 0.1);
    cr_expect_gt(share_won_alone(95), 0.8);
}
