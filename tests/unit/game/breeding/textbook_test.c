// The crosses that any book on pigeon genetics gives: as eggs, and as the preview's odds.

#include "fixtures/families.h"
#include "game/breeding/chick_odds.h"
#include "game/breeding/knowledge.h"

enum { CLUTCHES = 6000, KINDS_MAX = 4 };

struct textbook_cross {
    const char *cock[2], *hen[2];
    struct {
        const char *looks;
        double of_sex[2]; // the share of sons, and of daughters
    } kinds[KINDS_MAX];
};

static struct change *tested_pair(const char *const cock[2], const char *const hen[2])
{
    struct change *change = new_loft();
    knowledge_add_dna_test(add_parent(change, "racing_homer", cock[0], cock[1]));
    knowledge_add_dna_test(add_parent(change, "racing_homer", hen[0], hen[1]));
    return change;
}

static void expect_cross(struct textbook_cross cross)
{
    struct change *start = tested_pair(cross.cock, cross.hen);
    int laid[2] = {0}, tally[KINDS_MAX][2] = {0};
    for (uint64_t seed = 0; seed < CLUTCHES; seed++) {
        struct change *change = replay(start, seed);
        const struct bird *eggs = lay_clutch(change, &change->birds[0], &change->birds[1]);
        for (const struct bird *egg = eggs; egg < eggs + 2; egg++) {
            laid[egg->sex]++;
            for (int kind = 0; kind < KINDS_MAX && cross.kinds[kind].looks; kind++)
                tally[kind][egg->sex] += looks_like(&egg->genes, cross.kinds[kind].looks);
        }
    }

    expect_share(laid[SEX_COCK], 2 * CLUTCHES, 0.5);
    for (int kind = 0; kind < KINDS_MAX && cross.kinds[kind].looks; kind++) {
        for (int sex = SEX_COCK; sex <= SEX_HEN; sex++) {
            double share = cross.kinds[kind].of_sex[sex];
            expect_share(tally[kind][sex], laid[sex], share);
            expect_exact(
                previewed_chance(&start->birds[0], &start->birds[1], sex, cross.kinds[kind].looks),
                share / 2);
        }
    }
}

Test(textbook, a_blue_cock_and_an_ash_red_hen_have_ash_red_sons_and_blue_daughters)
{
    expect_cross((struct textbook_cross){
        {WILD_STRAND, WILD_STRAND},
        {"+A++++++++", WILD_HEN_STRAND},
        {{"ash-red bar", {1, 0}}, {"blue bar", {0, 1}}},
    });
}

Test(textbook, an_ash_red_cock_that_carries_brown_has_brown_daughters_and_no_brown_sons)
{
    expect_cross((struct textbook_cross){
        {"+A++++++++", "+b++++++++"},
        {WILD_STRAND, WILD_HEN_STRAND},
        {{"ash-red bar", {0.5, 0.5}}, {"blue bar", {0.5, 0}}, {"brown bar", {0, 0.5}}},
    });
}

Test(textbook, a_carrier_of_dilute_shows_it_in_half_of_his_daughters)
{
    expect_cross((struct textbook_cross){
        {WILD_STRAND, "++d+++++++"},
        {WILD_STRAND, WILD_HEN_STRAND},
        {{"blue bar", {1, 0.5}}, {"silver bar", {0, 0.5}}},
    });
}

Test(textbook, colour_and_dilute_cross_over_40_times_in_100)
{
    expect_cross((struct textbook_cross){
        {"+Ad+++++++", WILD_STRAND},
        {"++d+++++++", WILD_HEN_STRAND},
        {
            {"ash-yellow bar", {0.3, 0.3}},
            {"blue bar", {0.3, 0.3}},
            {"ash-red bar", {0.2, 0.2}},
            {"silver bar", {0.2, 0.2}},
        },
    });
}

Test(textbook, almond_and_colour_cross_over_3_times_in_100)
{
    expect_cross((struct textbook_cross){
        {"MA++++++++", WILD_STRAND},
        {WILD_STRAND, WILD_HEN_STRAND},
        {{"almond", {0.5, 0.5}}, {"blue bar", {0.485, 0.485}}, {"ash-red bar", {0.015, 0.015}}},
    });
}

Test(textbook, patterns_dominate_one_another_in_order)
{
    expect_cross((struct textbook_cross){
        {"+++T++++++", "+++c++++++"},
        {WILD_STRAND, "---c++++++"},
        {{"blue T-pattern", {0.5, 0.5}},
         {"blue bar", {0.25, 0.25}},
         {"blue barless", {0.25, 0.25}}},
    });
}

Test(textbook, red_hides_spread_which_hides_the_pattern)
{
    expect_cross((struct textbook_cross){
        {"++++Se++++", WILD_STRAND},
        {"++++S+++++", "---++e++++"},
        {{"black", {9. / 16, 9. / 16}}, {"blue bar", {3. / 16, 3. / 16}}, {"red", {0.25, 0.25}}},
    });
}

Test(textbook, grouse_and_slipper_together_give_muffs)
{
    expect_cross((struct textbook_cross){
        {"++++++++gL", "++++++++g+"},
        {"++++++++g+", WILD_HEN_STRAND},
        {
            {"blue bar", {0.25, 0.25}},
            {"blue bar, grouse-legged", {0.25, 0.25}},
            {"blue bar, slippered", {0.25, 0.25}},
            {"blue bar, muffed", {0.25, 0.25}},
        },
    });
}

Test(textbook, only_two_almonds_have_white_sons_and_a_warning)
{
    struct textbook_cross almonds = {
        {"M+++++++++", WILD_STRAND},
        {"M+++++++++", WILD_HEN_STRAND},
        {{"white almond", {0.5, 0}}, {"almond", {0.5, 0.5}}, {"blue bar", {0, 0.5}}},
    };
    expect_cross(almonds);

    struct change *change = tested_pair(almonds.cock, almonds.hen);
    struct chick_odds odds;
    chick_odds_of(&change->birds[0], &change->birds[1], &odds);
    cr_expect(odds.white_almond);
    chick_odds_of(&change->birds[0], add_hen(change, "racing_homer"), &odds);
    cr_expect_not(odds.white_almond);
}

Test(textbook, the_most_mixed_pair_lists_its_likeliest_chicks_and_the_odds_add_up)
{
    struct change *change = tested_pair((const char *[]){"MAdTSeGrgL", "+b+c++++++"},
                                        (const char *[]){"M+dCSeGrgL", "---c++++++"});
    struct chick_odds odds;
    chick_odds_of(&change->birds[0], &change->birds[1], &odds);
    cr_assert_eq(odds.count, 48);
    double total = odds.other_chance;
    for (size_t i = 0; i < odds.count; i++) {
        cr_expect(i == 0 || odds.chicks[i].chance <= odds.chicks[i - 1].chance);
        total += odds.chicks[i].chance;
    }
    expect_exact(total, 1);
}
