#include "fixtures/families.h"
#include "game/birds/traits.h"
#include "game/breeding/knowledge.h"
#include "game/breeding/trait_odds.h"

static double chance_of(const struct bird *cock, const struct bird *hen, word_set traits)
{
    struct parent_odds his, hers;
    trait_odds_of_parent(cock, traits, &his);
    trait_odds_of_parent(hen, traits, &hers);
    return trait_odds_of_chick(&his, &hers);
}

static struct bird *tested(struct change *change, const char *from_sire, const char *from_dam)
{
    struct bird *bird = add_parent(change, "racing_homer", from_sire, from_dam);
    knowledge_add_dna_test(bird);
    return bird;
}

Test(trait_odds, follow_the_textbook_and_the_link_between_colour_and_dilute)
{
    struct change *change = new_loft();
    struct bird *linked = tested(change, "+Ad+++++++", WILD_STRAND);
    struct bird *hen = tested(change, "+++++++r++", WILD_HEN_STRAND);
    word_set ash_yellow = word_set_of(TRAIT_ASH_RED) | word_set_of(TRAIT_DILUTE);
    expect_near(chance_of(linked, hen, ash_yellow), 0.3 / 2, 1e-6); // only daughters
    expect_near(chance_of(tested(change, "+A++++++++", "++d+++++++"), hen, ash_yellow), 0.2 / 2,
                1e-6);
    expect_near(chance_of(linked, hen, word_set_of(TRAIT_CREST)), 0, 0);

    struct bird *covered = tested(change, "+++CS++r++", WILD_STRAND);
    expect_near(chance_of(covered, hen, word_set_of(TRAIT_CREST)), 0.25, 1e-6);
    expect_near(chance_of(covered, hen, word_set_of(TRAIT_CHECK)), 0.25, 1e-6); // half are spread
}

Test(trait_odds, match_the_chicks_of_tested_pairs)
{
    static const struct gene_pool anything = {5, 30, 30, 50, 20, 25, 35, 25, 30, 30, 60, 60, 30};
    enum { CHICKS = 1500 };
    for (int round = 0; round < 25; round++) {
        struct change *change = new_loft();
        struct dice dice = dice_for(&change->loft.key, DICE_EGG, round, 0, 0);
        struct bird *cock = add_cock(change, "modena"), *hen = add_hen(change, "modena");
        cock->genes = genes_draw(&anything, SEX_COCK, &dice);
        hen->genes = genes_draw(&anything, SEX_HEN, &dice);
        knowledge_add_dna_test(cock);
        knowledge_add_dna_test(hen);
        word_set traits = traits_roll(ALL_TRAITS, 1 + round % 2, &dice);

        int count = 0;
        for (int i = 0; i < CHICKS; i++) {
            struct genes chick =
                genes_inherit(&cock->genes, &hen->genes, genes_roll_sex(&dice), &dice);
            count += (traits_shown(&chick) & traits) == traits;
        }
        expect_share(count, CHICKS, chance_of(cock, hen, traits));
    }
}

Test(trait_odds, of_a_breed_follow_from_its_gene_pool)
{
    const struct breed *helmet = &breeds[vocabulary_find(&breed_words, "helmet")];
    double not_red = 1 - 0.55 * 0.55;
    expect_near(trait_odds_of_breed(helmet, word_set_of(TRAIT_SPREAD)), (1 - 0.15 * 0.15) * not_red,
                1e-6);
    expect_near(trait_odds_of_breed(helmet, word_set_of(TRAIT_DILUTE)), (0.2 + 0.2 * 0.2) / 2,
                1e-6);
    expect_near(trait_odds_of_breed(helmet, word_set_of(TRAIT_CREST)), 0, 0);
}
