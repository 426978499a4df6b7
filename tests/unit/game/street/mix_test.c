#include "game/street/mix.h"

#include "fixtures/lofts.h"
#include "game/street/computer_lofts.h"

enum { TRIALS = 6000 };

static const struct calls EACH_ONCE = {{CALL_CLIMB, CALL_CUT, CALL_DROP}};

// Roof 0's mix on a street of keepers who all have this loft, and have all sealed these calls.
static struct mix fly(int trial, const struct loft *loft, const struct calls *own,
                      const struct calls *others)
{
    struct dice_key key = dice_key_from_seed(7);
    struct street street = {.id = trial + 1, .round = 1};
    for (int roof = 0; roof < STREET_ROOFS; roof++) {
        const struct calls *calls = roof == 0 ? own : others;
        street_hand_over(&street, roof, roof + 1);
        street.roofs[roof].has_calls = calls;
        street.roofs[roof].calls = calls ? *calls : EACH_ONCE;
    }
    struct mix mix;
    mix_fly(&key, &street, 0, (const struct loft *const[]){loft, loft}, &mix);
    return mix;
}

static const struct loft *loft_with_kit(int birds)
{
    struct change *change = new_loft();
    add_bird(change, "modena");
    for (int i = 0; i < birds; i++)
        add_bird(change, "racing_homer")->in_kit = true;
    return &change->loft;
}

static int number_of(struct calls calls)
{
    return (int)(calls.of[0] * 9 + calls.of[1] * 3 + calls.of[2]);
}

Test(mix, a_score_is_strength_70_for_beating_25_off_for_each_repeat_and_luck)
{
    struct mix mix = {.sides = {{.strengths = {{60, 70, 80}},
                                 .calls = {{CALL_CUT, CALL_CUT, CALL_CUT}},
                                 .luck = {1, -2, 3}},
                                {.strengths = {{50, 40, 30}}, .calls = EACH_ONCE}}};
    static const int scores[MIX_PASSES][MIX_SIDES] = {{71, 120}, {43, 40}, {93, 30}};
    for (int pass = 0; pass < MIX_PASSES; pass++) {
        for (int side = 0; side < MIX_SIDES; side++)
            cr_expect_eq(mix_score(&mix, pass, side).total, scores[pass][side]);
    }
    cr_expect_eq(mix_passes_won(&mix, 0), 2);

    mix.sides[0].calls.of[0] = CALL_DROP;
    cr_expect_eq(mix_score(&mix, 0, 0).beats, 70);
}

Test(mix, luck_has_a_deviation_of_30_on_each_side_and_no_pass_is_tied)
{
    const struct loft *loft = loft_with_kit(3);
    struct calls answer = {{CALL_DROP, CALL_CLIMB, CALL_CUT}};
    int beaten = 0, even = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        struct mix mix = fly(trial, loft, &answer, &EACH_ONCE);
        beaten += mix_pass_winner(&mix, 0) == 0;
        mix = fly(trial, loft, &EACH_ONCE, &EACH_ONCE);
        even += mix.winner == 0;
        cr_assert_geq(mix_passes_won(&mix, mix.winner), 2);
        cr_assert_neq(mix_score(&mix, 1, 0).total, mix_score(&mix, 1, 1).total);
    }
    // A Racing Homer's Drop is 61, and its Climb 60.
    expect_share(beaten, TRIALS, erfc(-71 / 60.0) / 2);
    expect_share(even, TRIALS, 0.5);
}

Test(mix, without_calls_a_loft_makes_each_once_in_any_order)
{
    const struct loft *loft = loft_with_kit(1);
    int orders[27] = {0};
    for (int trial = 0; trial < TRIALS; trial++)
        orders[number_of(fly(trial, loft, NULL, NULL).sides[0].calls)]++;
    for (int order = 0; order < 27; order++) {
        int a = order / 9, b = order / 3 % 3, c = order % 3;
        expect_share(orders[order], TRIALS, a != b && b != c && a != c ? 1 / 6.0 : 0);
    }
}

Test(mix, any_bird_of_the_losers_kit_may_follow_and_no_other)
{
    const struct loft *loft = loft_with_kit(4);
    int drawn[6] = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        struct mix mix = fly(trial, loft, NULL, NULL);
        drawn[mix_drawn_bird(&mix)->id]++;
    }
    for (int id = 1; id <= 5; id++)
        expect_share(drawn[id], TRIALS, id == 1 ? 0 : 0.25);
    struct mix empty = fly(0, loft_with_kit(0), NULL, NULL);
    cr_expect_null(mix_drawn_bird(&empty));
}

Test(computer_lofts, eight_different_keepers_have_strengths_from_60_to_100_and_shop_birds)
{
    struct dice_key key = dice_key_from_seed(3);
    int least = 100, most = 0;
    for (int64_t street = 1; street <= 40; street++) {
        word_set keepers = 0;
        for (int roof = 0; roof < STREET_ROOFS; roof++) {
            struct computer_loft loft = {&key, street, roof, 1};
            keepers |= word_set_of((int)(computer_loft_keeper(loft).townsperson - townsfolk));
            least = (int)fmin(least, computer_loft_strengths(loft).of[roof % CALL_COUNT]);
            most = (int)fmax(most, computer_loft_strengths(loft).of[roof % CALL_COUNT]);
            struct bird kit[KIT_BIRDS_MAX];
            cr_assert_eq(computer_loft_kit(loft, kit), 5);
            for (const struct bird *bird = kit; bird < kit + KIT_BIRDS_MAX; bird++) {
                cr_assert_eq(bird_breed(bird)->rarity, RARITY_COMMON);
                cr_assert_leq(bird->potentials[STAT_POWER],
                              bird_breed(bird)->stats[STAT_POWER] + 18);
            }
        }
        cr_assert_eq(word_set_count(keepers), STREET_ROOFS);
    }
    cr_expect(least == 60 && most == 100, "from %d to %d", least, most);
}

Test(computer_lofts, a_habit_is_made_half_the_time_and_is_new_each_week)
{
    struct dice_key key = dice_key_from_seed(3);
    struct calls by_chance = {{CALL_CLIMB, CALL_CLIMB, CALL_CLIMB}};
    word_set habits = 0;
    int kept = 0;
    for (int week = 1; week <= 60; week++) {
        word_set orders = 0;
        for (int mix = 0; mix < 50; mix++) {
            struct dice dice = dice_for(&key, DICE_MIX_CALLS, week, mix, 0);
            struct computer_loft loft = {&key, 1, 2, week};
            int order = number_of(computer_loft_calls(loft, by_chance, &dice));
            kept += order != 0;
            orders |= order ? word_set_of(order) : 0;
        }
        cr_assert_eq(word_set_count(orders), 1);
        habits |= orders;
    }
    expect_share(kept, 3000, 0.5);
    cr_expect_eq(word_set_count(habits), 6);
}
