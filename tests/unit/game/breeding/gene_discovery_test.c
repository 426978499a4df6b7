#include "fixtures/families.h"
#include "game/breeding/knowledge.h"
#include "game/economy/shop.h"

#define RED_STRAND "+++++e++++"

static bool carries(const struct bird *bird, enum locus locus, enum allele allele)
{
    int place = allele_place(locus, locus_rank(locus, (char)allele));
    return word_set_has(knowledge_carried(bird), place);
}

static bool carries_red(const struct bird *bird)
{
    return carries(bird, LOCUS_RECESSIVE_RED, ALLELE_RED);
}

static double chance_of_carrying_red(const struct bird *bird)
{
    struct belief belief = knowledge_read(bird, LOCUS_RECESSIVE_RED);
    return 2 * belief_gamete(&belief).of[locus_rank(LOCUS_RECESSIVE_RED, ALLELE_RED)];
}

static bool test_dna(struct change *change, int64_t bird)
{
    return shop_buy(change, (struct purchase){SHOP_DNA_TEST, .bird = bird});
}

// Birds 1 and 2 hatch birds 3 and 4, with the first key that gives chicks of these looks.
static struct change *hatch_chicks(const struct change *start, const char *first,
                                   const char *second)
{
    for (uint64_t seed = 0; seed < 1000; seed++) {
        struct change *change = replay(start, seed);
        const struct bird *eggs = lay_clutch(change, &change->birds[0], &change->birds[1]);
        if (looks_like(&eggs[0].genes, first) && looks_like(&eggs[1].genes, second)) {
            pass_nights(change, 6);
            return change;
        }
    }
    cr_assert_fail("the pair never has a %s and a %s", first, second);
    return NULL;
}

static struct change *two_hidden_carriers_of_red(void)
{
    struct change *change = new_loft();
    add_parent(change, "racing_homer", RED_STRAND, WILD_STRAND);
    add_parent(change, "racing_homer", RED_STRAND, WILD_HEN_STRAND);
    cr_assert_not(carries_red(&change->birds[0]) || carries_red(&change->birds[1]));
    return change;
}

Test(gene_discovery, a_red_chick_proves_that_both_of_its_parents_carry_red)
{
    struct change *change = hatch_chicks(two_hidden_carriers_of_red(), "red", "blue bar");
    cr_expect(carries_red(&change->birds[0]) && carries_red(&change->birds[1]));
    cr_expect_not(carries_red(&change->birds[2]) || carries_red(&change->birds[3]));
    cr_assert_eq(count_events(change, EVENT_PROVEN), 2);
    cr_expect_str_eq(last_event(change, EVENT_PROVEN)->detail, "red");
}

Test(gene_discovery, the_blue_sibling_of_a_red_chick_carries_red_two_times_in_three)
{
    struct change *start = two_hidden_carriers_of_red();
    expect_near(chance_of_carrying_red(&hatch_chicks(start, "red", "blue bar")->birds[3]), 2. / 3,
                0.03);
    expect_near(chance_of_carrying_red(&hatch_chicks(start, "blue bar", "red")->birds[2]), 2. / 3,
                0.03);
}

Test(gene_discovery, blue_chicks_make_red_less_likely_and_never_impossible)
{
    struct change *start = two_hidden_carriers_of_red();
    struct change *change = hatch_chicks(start, "blue bar", "blue bar");
    double chance = chance_of_carrying_red(&change->birds[0]);
    cr_expect(chance > 0 && chance < chance_of_carrying_red(&start->birds[0]));
    cr_expect_eq(count_events(change, EVENT_PROVEN), 0);
}

Test(gene_discovery, testing_the_parents_shifts_the_odds_on_chicks_that_they_already_have)
{
    struct change *start = two_hidden_carriers_of_red();
    start->birds[1].genes = genes_wild(SEX_HEN);
    struct change *change = hatch_chicks(start, "blue bar", "blue bar");
    cr_assert(test_dna(change, 1) && test_dna(change, 2));
    expect_near(chance_of_carrying_red(&change->birds[2]), 0.5, 0.03);
}

Test(gene_discovery, every_chick_of_a_red_bird_carries_red)
{
    struct change *start = new_loft();
    add_parent(start, "racing_homer", RED_STRAND, RED_STRAND);
    add_hen(start, "racing_homer");
    struct change *change = hatch_chicks(start, "blue bar", "blue bar");
    cr_expect(carries_red(&change->birds[2]) && carries_red(&change->birds[3]));
    cr_expect_not(carries_red(&change->birds[0]), "it shows it");
}

Test(gene_discovery, a_dilute_daughter_proves_nothing_of_her_dam)
{
    struct change *start = new_loft();
    add_parent(start, "racing_homer", WILD_STRAND, "++d+++++++");
    add_hen(start, "racing_homer");
    struct change *change = hatch_chicks(start, "silver bar", "blue bar");
    cr_expect(carries(&change->birds[0], LOCUS_DILUTE, ALLELE_DILUTE));
    cr_expect_eq(knowledge_carried(&change->birds[1]), 0);
}

Test(gene_discovery, a_dna_test_shows_what_is_hidden_once_and_not_of_a_lost_bird_or_an_egg)
{
    struct change *change = two_hidden_carriers_of_red();
    cr_expect_not(knowledge_is_whole(&change->birds[0]));
    cr_assert(test_dna(change, 1));
    cr_expect(carries_red(&change->birds[0]) && knowledge_is_whole(&change->birds[0]));
    expect_refused(change, test_dna(change, 1), "already_tested");
    expect_refused(change, test_dna(change, 0), "bad_argument");

    int64_t egg = lay_clutch(change, &change->birds[0], &change->birds[1])->id;
    expect_refused(change, test_dna(change, egg), "no_such_bird");
    change->birds[1].status = BIRD_LOST;
    expect_refused(change, test_dna(change, 2), "lost");
}

Test(gene_discovery, a_cock_is_not_wholly_known_while_either_z_may_hold_his_linked_alleles)
{
    struct bird *cock = add_parent(new_loft(), "racing_homer", "+Ad+++++++", WILD_STRAND);
    knowledge_add_dna_test(cock);
    cr_expect(knowledge_is_whole(cock));
    knowledge_write(cock, LOCUS_DILUTE, &(struct belief){{{0, 1}, {1, 0}}});
    cr_expect_not(knowledge_is_whole(cock));
    knowledge_write(cock, LOCUS_COLOUR, &(struct belief){{{1}}});
    cr_expect(knowledge_is_whole(cock), "with one mixed locus, its side does not matter");
}
