#include "fixtures/lofts.h"

static double first_roll(uint64_t seed, enum dice_purpose purpose, int64_t subject, int day,
                         int step)
{
    struct dice_key key = dice_key_from_seed(seed);
    struct dice dice = dice_for(&key, purpose, subject, day, step);
    return dice_fraction(&dice);
}

Test(dice, the_same_question_gets_the_same_answer_and_any_other_a_new_one)
{
    double roll = first_roll(1, DICE_TRAINING, 7, 3, 2);
    cr_expect_eq(roll, first_roll(1, DICE_TRAINING, 7, 3, 2));
    cr_expect_neq(roll, first_roll(2, DICE_TRAINING, 7, 3, 2));
    cr_expect_neq(roll, first_roll(1, DICE_HAWK, 7, 3, 2));
    cr_expect_neq(roll, first_roll(1, DICE_TRAINING, 8, 3, 2));
    cr_expect_neq(roll, first_roll(1, DICE_TRAINING, 7, 4, 2));
    cr_expect_neq(roll, first_roll(1, DICE_TRAINING, 7, 3, 3));
}

Test(dice, a_range_includes_both_ends_evenly_and_a_weight_of_nothing_is_never_picked)
{
    enum { ROLLS = 30000 };
    struct dice_key key = dice_key_from_seed(1);
    int faces[3] = {0}, picks[4] = {0};
    for (int i = 0; i < ROLLS; i++) {
        struct dice dice = dice_for(&key, DICE_SHOP, 0, i, 0);
        faces[dice_between(&dice, 8, 10) - 8]++;
        picks[dice_weighted(&dice, (double[]){0, 1, 3, 0}, 4)]++;
    }
    expect_share(faces[0], ROLLS, 1 / 3.0);
    expect_share(faces[2], ROLLS, 1 / 3.0);
    expect_share(picks[1], ROLLS, 0.25);
    cr_expect_eq(picks[0] + picks[3], 0);
}
