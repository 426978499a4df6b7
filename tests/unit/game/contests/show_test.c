#include "fixtures/lofts.h"
#include "game/contests/show.h"

static word_set trait(const char *word)
{
    return word_set_of(vocabulary_find(&trait_words, word));
}

static double merit_of(struct genes genes)
{
    word_set standard = trait("dilute") | trait("check") | trait("crest");
    struct marks marks = show_marks(
        standard, &(struct bird){.genes = genes, .show_quality = 80, .type = 60, .condition = 90});
    return show_merit(&marks);
}

Test(show, marks_are_a_quarter_of_quality_and_of_type_a_fifth_of_condition_and_ten_a_trait)
{
    expect_exact(merit_of((struct genes){"++++++++++", "++++++++++"}), 35 + 18);
    expect_exact(merit_of((struct genes){"+++C++++++", "++++++++++"}), 35 + 18 + 10);
    expect_exact(merit_of((struct genes){"++dC+++r++", "++dc+++r++"}), 35 + 18 + 30);
}

Test(show, the_judge_goes_by_what_shows)
{
    // Carried only; then chequer under T-pattern, spread and recessive red.
    expect_exact(merit_of((struct genes){"++d++++r++", "++++++++++"}), 53);
    expect_exact(merit_of((struct genes){"+++C++++++", "+++T++++++"}), 53);
    expect_exact(merit_of((struct genes){"+++CS+++++", "++++++++++"}), 53);
    expect_exact(merit_of((struct genes){"+++C+e++++", "+++++e++++"}), 53);
    // A hen hides nothing on her one Z.
    expect_exact(merit_of((struct genes){"++d+++++++", "---+++++++"}), 63);
}

Test(show, each_week_has_a_standard_of_three_traits_that_one_bird_can_meet)
{
    struct dice_key key = dice_key_from_seed(1);
    word_set ever = 0;
    for (int32_t season = 1; season <= 300; season++) {
        word_set standard = show_standard(&key, season);
        ever |= standard;
        struct dice dice = dice_for(&key, DICE_RIVAL, season, 0, 0);
        struct bird paragon = {.genes = genes_wild(season % 2 ? SEX_COCK : SEX_HEN)};
        show_dress_rival(standard, 200, &paragon, &dice);
        expect_exact(show_marks(standard, &paragon).traits, 30);
    }
    cr_expect_eq(word_set_count(ever), trait_words.count);
}
