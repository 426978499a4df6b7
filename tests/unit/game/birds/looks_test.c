#include "fixtures/lofts.h"
#include "game/birds/looks.h"

Test(looks, follow_the_order_of_dominance_in_a_fanciers_words)
{
    const struct {
        struct genes genes;
        const char *words;
    } birds[] = {
        {{"++++++++++", "++++++++++"}, "blue bar"},
        {{"+bdc+e+rg+", "++++++++++"}, "blue bar"},
        {{"+bdc++++++", "---c++++++"}, "khaki barless"},
        {{"+A+C++++++", "+b+T++++++"}, "ash-red T-pattern"},
        {{"++dC++++++", "++d+++++++"}, "silver chequer"},
        {{"++++S+++++", "++++++++++"}, "black"},
        {{"++d+S+++++", "---+++++++"}, "dun"},
        {{"+A++S+++++", "---+++++++"}, "lavender"},
        {{"+A+TSe++++", "+++++e++++"}, "red"},
        {{"++d++e++++", "---++e++++"}, "yellow"},
        {{"++++++G+++", "++++++++++"}, "blue bar grizzle"},
        {{"M+++++++++", "---+++++++"}, "almond"},
        {{"M+++++++++", "M+++++++++"}, "white almond"},
        {{"+++++++++L", "++++++++++"}, "blue bar, slippered"},
        {{"+++++++rgL", "+++++++rg+"}, "blue bar, crested, muffed"},
        {{"+AdT++Grg+", "---+++Grg+"},
         "ash-yellow T-pattern white grizzle, crested, grouse-legged"},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(birds); i++) {
        char words[LOOKS_WORDS_BYTES];
        struct looks looks = looks_of(&birds[i].genes);
        looks_describe(&looks, words);
        cr_expect_str_eq(words, birds[i].words);
    }
}

Test(looks, an_ash_red_cock_shows_flecks_only_if_he_carries_blue)
{
    cr_expect(looks_of(&(struct genes){"+A++++++++", "++++++++++"}).flecked);
    cr_expect_not(looks_of(&(struct genes){"+A++++++++", "+A++++++++"}).flecked);
    cr_expect_not(looks_of(&(struct genes){"+A++++++++", "---+++++++"}).flecked);
    cr_expect_not(looks_of(&(struct genes){"+A+++e++++", "+++++e++++"}).flecked);
}
