// What the keeper knows, in seeded lofts that breed, test and sell at random.

#include "base/scratch.h"
#include "fixtures/families.h"
#include "game/birds/new_bird.h"
#include "game/breeding/chick_odds.h"
#include "game/breeding/gene_discovery.h"
#include "game/breeding/knowledge.h"
#include "views/birds.h"
#include "views/orders.h"
#include "views/state.h"

enum { FOUNDERS = 6, CLUTCHES = 20 };

// Sees each clutch just after it is laid. It may not change the loft.
typedef void observer(const struct change *change, const struct pairing *pair, struct dice *dice);

static struct bird *any_at_home(struct change *change, enum sex sex, struct dice *dice)
{
    for (;;) {
        struct bird *bird = &change->birds[dice_between(dice, 0, (int)change->loft.bird_count - 1)];
        if (bird->sex == sex && bird->status == BIRD_HOME)
            return bird;
    }
}

static void play_lofts(uint64_t count, observer *observe)
{
    for (uint64_t seed = 0; seed < count; seed++) {
        struct change *change = new_loft();
        change->loft.key = dice_key_from_seed(seed);
        change->loft.coins = 10000;
        struct dice dice = dice_for(&change->loft.key, DICE_SHOP, 0, 0, 0);
        for (int i = 0; i < FOUNDERS; i++) {
            breed_index breed = seed % 2 ? dice_between(&dice, 0, BREED_COUNT - 1) : 0;
            new_bird_add(change, (struct new_bird){breed, i % 2, .age_days = 100}, &dice);
        }

        for (int clutch = 0; clutch < CLUTCHES; clutch++) {
            struct pairing pair = {.cock = any_at_home(change, SEX_COCK, &dice)};
            pair.hen = any_at_home(change, SEX_HEN, &dice);
            struct bird *tested = any_at_home(change, genes_roll_sex(&dice), &dice);
            if (dice_chance(&dice, 0.15))
                gene_discovery_by_dna_test(change, tested);
            struct bird *chicks = lay_clutch(change, pair.cock, pair.hen);
            observe(change, &pair, &dice);

            pass_nights(change, 18);
            chicks[0].hatched_on_day = chicks[1].hatched_on_day = change->loft.day - 60;
            struct bird *replaced = chicks[0].sex == SEX_COCK ? pair.cock : pair.hen;
            if (dice_chance(&dice, 0.3))
                loft_lose_bird(&change->loft, replaced, BIRD_SOLD);
        }
    }
}

static int carriers_seen;

static void assert_truthful(const struct change *change, const struct pairing *pair,
                            struct dice *dice)
{
    (void)pair, (void)dice;
    FOR_EACH_BIRD (bird, &change->loft) {
        word_set has = 0;
        for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
            int sire = locus_rank(locus, bird->genes.from_sire[locus]);
            char from_dam = bird->genes.from_dam[locus];
            int dam = from_dam == ALLELE_NONE ? sire : locus_rank(locus, from_dam);
            if (knowledge_read(bird, locus).chances[sire][dam] <= 0)
                cr_assert_fail("the true %s is ruled out", loci[locus].name);
            has |= word_set_of(allele_place(locus, sire)) | word_set_of(allele_place(locus, dam));
        }
        if (knowledge_carried(bird) & ~has)
            cr_assert_fail("a bird is said to carry what it lacks");
        carriers_seen += knowledge_carried(bird) && !bird->dna_tested;
    }
}

Test(knowledge, never_rules_out_the_true_genes_and_what_it_proves_is_so)
{
    play_lofts(40, assert_truthful);
    cr_expect_gt(carriers_seen, 1000);
}

static int looks_number_of(const struct genes *genes)
{
    struct looks looks = looks_of(genes);
    return looks_number(&looks);
}

// Gives it other genes that look the same and have not been ruled out.
static void swap_hidden_genes(struct bird *bird, struct dice *dice)
{
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        const struct allele_name *alleles = loci[locus].alleles;
        struct belief belief = knowledge_read(bird, locus);
        FOR_EACH_PAIR (sire, dam, locus) {
            struct genes other = bird->genes;
            genes_set(&other, locus, alleles[sire].allele, alleles[dam].allele);
            if (belief.chances[sire][dam] > 0 && dice_chance(dice, 0.5) &&
                looks_number_of(&other) == looks_number_of(&bird->genes))
                bird->genes = other;
        }
    }
}

// The preview, the state with the eggs in the nest, and the state once they have hatched.
static const char *all_that_is_sent(struct change *change, const struct pairing *pair)
{
    struct loft *loft = &change->loft;
    struct pairing same = {.cock = loft_bird(loft, pair->cock->id),
                           .hen = loft_bird(loft, pair->hen->id)};
    cJSON *sent = cJSON_CreateArray();
    struct colour_register book;
    colour_register_init(&book);
    struct order_board board;
    order_board_at(&loft->key, 0, &board);
    struct json_writer preview = json_begin_object();
    write_pairing(&preview, loft, &same, &book);
    write_order_chances(&preview, &board, loft, &same);
    cJSON_AddItemToArray(sent, json_finish_as_item(&preview));
    cJSON_AddItemToArray(sent, order_board_json(&board, loft, NULL));
    cJSON_AddItemToArray(sent, json_raw(state_whole(NULL, loft).bytes));
    pass_nights(change, 6);
    cJSON_AddItemToArray(sent, json_raw(state_whole(NULL, loft).bytes));
    return json_print(sent).bytes;
}

static int genes_swapped;

static void assert_secret(const struct change *change, const struct pairing *pair,
                          struct dice *dice)
{
    scratch_reset();
    char *real = strdup(all_that_is_sent(replay(change, 0), pair));
    struct change *twin = replay(change, 0);
    FOR_EACH_BIRD (bird, &twin->loft) {
        struct genes before = bird->genes;
        swap_hidden_genes(bird, dice);
        genes_swapped += memcmp(&before, &bird->genes, sizeof before) != 0;
    }
    cr_assert_str_eq(all_that_is_sent(twin, pair), real);
    free(real);
}

Test(knowledge, lofts_that_differ_only_in_unproven_genes_are_sent_the_same)
{
    play_lofts(8, assert_secret);
    cr_expect_gt(genes_swapped, 1000);
}

Test(knowledge, of_a_new_bird_depends_only_on_its_breed_sex_and_looks)
{
    struct change *change = new_loft();
    struct dice dice = dice_for(&change->loft.key, DICE_SHOP, 0, 0, 0);
    for (int i = 0; i < 10 * BREED_COUNT; i++) {
        struct new_bird facts = {i % BREED_COUNT, .sex = i % 2};
        const struct bird *bird = new_bird_add(replay(change, 0), facts, &dice);
        struct bird twin = *bird;
        do {
            twin.genes = genes_draw(&bird_breed(bird)->genes, bird->sex, &dice);
        } while (looks_number_of(&twin.genes) != looks_number_of(&bird->genes));
        knowledge_of_new_bird(&twin);
        cr_assert_arr_eq(twin.knowledge, bird->knowledge, KNOWLEDGE_BYTES);
    }
}

// Forecasts under 1%, 3%, 10%, 30% and the rest.
static const double band_tops[] = {0.01, 0.03, 0.1, 0.3, 1};
static struct {
    double forecast, hatched;
} bands[ARRAY_LENGTH(band_tops)];

static void score_preview(const struct change *change, const struct pairing *pair,
                          struct dice *dice)
{
    (void)dice;
    struct chick_odds odds;
    chick_odds_of(pair->cock, pair->hen, &odds);
    const struct bird *eggs = &change->birds[change->loft.bird_count - 2];
    for (size_t i = 0; i < odds.count; i++) {
        const struct likely_chick *chick = &odds.chicks[i];
        size_t band = 0;
        while (chick->chance > band_tops[band])
            band++;
        for (const struct bird *egg = eggs; egg < eggs + 2; egg++) {
            bands[band].forecast += chick->chance;
            bands[band].hatched += egg->sex == chick->sex &&
                                   looks_number_of(&egg->genes) == looks_number(&chick->looks);
        }
    }
}

Test(knowledge, chicks_hatch_as_often_as_the_preview_says_be_they_rare_or_common)
{
    play_lofts(150, score_preview);
    for (size_t band = 0; band < ARRAY_LENGTH(bands); band++) {
        cr_expect_gt(bands[band].forecast, 100);
        expect_near(bands[band].hatched, bands[band].forecast, 4 * sqrt(bands[band].forecast));
    }
}
