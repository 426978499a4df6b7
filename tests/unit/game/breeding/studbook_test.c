#include "fixtures/families.h"
#include "game/breeding/studbook.h"
#include "game/economy/goals.h"
#include "game/strays/stray.h"

static int64_t pay_for_catching(struct change *change, const char *breed)
{
    int64_t before = change->loft.coins;
    add_stray(change, breed, 3);
    stray_be_caught(change);
    return change->loft.coins - before;
}

Test(studbook, the_first_catch_pays_30_and_each_new_breed_its_dealers_price_once)
{
    struct change *change = new_loft();
    studbook_record(&change->loft, add_bird(change, "modena"));
    cr_expect_eq(pay_for_catching(change, "helmet"), 30 + 15);
    cr_expect_eq(pay_for_catching(change, "helmet"), 0);
    cr_expect_eq(pay_for_catching(change, "modena"), 15, "owned, but never caught");
    cr_expect_eq(pay_for_catching(change, "modena"), 0);
}

Test(studbook, a_cross_enters_no_breed_and_a_graded_chick_does)
{
    struct change *change = new_loft();
    struct bird *cock = add_cock(change, "helmet"), *hen = add_hen(change, "satinette");
    struct bird *half = lay_clutch(change, cock, hen);
    pass_nights(change, 66);
    cr_expect_eq(change->loft.breeds_owned, 0);
    cr_expect_not(word_set_has(change->loft.goals, GOAL_GRADE_UP));

    bool is_cock = half->sex == SEX_COCK;
    lay_clutch(change, is_cock ? half : cock, is_cock ? hen : half);
    pass_nights(change, 6);
    cr_expect_eq(change->loft.breeds_owned, word_set_of((is_cock ? hen : cock)->breed));
    cr_expect(word_set_has(change->loft.goals, GOAL_GRADE_UP));
}

Test(studbook, an_egg_enters_nothing_and_only_the_first_chicks_pay_30)
{
    struct change *change = new_loft();
    struct bird *cock = add_cock(change, "helmet"), *hen = add_hen(change, "helmet");
    for (int clutch = 0; clutch < 2; clutch++) {
        lay_clutch(change, cock, hen);
        pass_nights(change, 5);
        cr_expect_eq(change->loft.colours_owned != 0, clutch > 0);
        int64_t less_feed = change->loft.coins - 1 - clutch;
        pass_nights(change, 1);
        cr_expect_eq(change->loft.coins - less_feed, clutch == 0 ? 30 : 0);
    }
}

Test(studbook, can_be_filled_and_each_goal_on_the_way_is_paid_once)
{
    struct change *change = new_loft();
    struct bird *bird = add_cock(change, "helmet");
    for (int i = 0; i < 2 * BREED_COUNT; i++) {
        bird->breed = i % BREED_COUNT;
        bird->genes = studbook_colour_example(i % STUDBOOK_COLOUR_COUNT);
        studbook_enter(change, bird);
    }
    cr_expect_eq(count_events(change, EVENT_NEW_BREED), BREED_COUNT);
    cr_expect_eq(count_events(change, EVENT_NEW_COLOUR), 36);
    cr_expect_eq(count_events(change, EVENT_GOAL), 4);
    cr_expect_eq(change->payment_count, 4);
    cr_expect(word_set_has(change->loft.goals, GOAL_EVERY_BREED));
    cr_expect(word_set_has(change->loft.goals, GOAL_EVERY_COLOUR));
}
