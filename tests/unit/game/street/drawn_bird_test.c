#include "fixtures/lofts.h"
#include "game/breeding/knowledge.h"
#include "game/street/drawn_bird.h"

enum { REAL_ID = 1000 };

// A neighbour's tested Racing Homer, which waits at the loft.
static struct drawn_bird draw(struct change *change, enum sex sex, int64_t mix)
{
    struct drawn_bird drawn = {.bird = *add_bird(change, "racing_homer"), .mix = mix};
    change->loft.bird_count--;
    change->last_bird_id = drawn.bird.id = REAL_ID;
    drawn.bird.sex = sex;
    drawn.bird.genes = genes_wild(sex);
    knowledge_add_dna_test(&drawn.bird);
    drawn_bird_arrive(change, &drawn);
    return drawn;
}

static struct bird *add_mate(struct change *change, enum sex sex)
{
    struct bird *mate = add_bird(change, "racing_homer");
    mate->sex = sex;
    mate->genes = genes_wild(sex);
    mate->hatched_on_day = -BREEDING_AGE_DAYS;
    knowledge_add_dna_test(mate);
    return mate;
}

static void pair(struct change *change, struct drawn_bird *drawn, const struct bird *mate)
{
    struct bird parent = drawn_bird_as_parent(drawn);
    struct pairing pairing;
    cr_assert(nest_find_mate(change, &parent, drawn->mix, mate->id, &pairing));
    cr_assert(drawn_bird_pair(change, drawn, &pairing));
}

Test(drawn_bird, its_game_needs_no_perch_and_leaves_the_stray_alone)
{
    struct change *change = new_loft();
    add_bird(change, "racing_homer");
    add_stray(change, "racing_homer", 3);
    change->loft.perches = 1;
    struct drawn_bird drawn = draw(change, SEX_HEN, 1);

    cr_assert(drawn_bird_begin_game(change, &drawn));
    expect_refused(change, trap_begin(change), "attempt_under_way");
    cr_assert(drawn_bird_play(change, &drawn, TRAP_GIVE_UP));
    cr_expect_eq(drawn.stage, DRAWN_GOT_AWAY);
    cr_expect(change->loft.stray.bird && !change->loft.stray.frightened);
    cr_expect(!change->loft.drawn_bird && !change->loft.rings);
}

Test(drawn_bird, a_parent_of_either_sex_leaves_its_mate_to_sit_alone)
{
    for (int each = SEX_COCK; each <= SEX_HEN; each++) {
        enum sex sex = (enum sex)each;
        struct change *change = new_loft();
        struct bird *mate = add_mate(change, !sex);
        struct drawn_bird drawn = draw(change, sex, 1);
        pair(change, &drawn, mate);
        cr_expect_eq(mate->status, BIRD_NESTING);
        cr_expect_eq(change->loft.coins, 200 - 20);

        pass_nights(change, 6);
        const struct bird *chick = loft_bird(&change->loft, change->loft.nests[0].chicks[0]);
        cr_expect_eq(chick->status, BIRD_SQUAB);
        cr_expect_eq(sex == SEX_COCK ? chick->sire : chick->dam, REAL_ID);
        cr_expect_eq(mate->status, BIRD_HOME);
    }
}

Test(drawn_bird, what_it_hides_is_neither_told_nor_ruled_out)
{
    struct drawn_bird plain = draw(new_loft(), SEX_COCK, 1), carrier = plain;
    genes_set(&carrier.bird.genes, LOCUS_CREST, ALLELE_CREST, ALLELE_WILD);
    knowledge_add_dna_test(&carrier.bird);

    struct bird one = drawn_bird_as_parent(&plain), other = drawn_bird_as_parent(&carrier);
    cr_expect_arr_eq(one.knowledge, other.knowledge, KNOWLEDGE_BYTES);
    cr_expect(!other.dna_tested && !knowledge_carried(&other));
    struct belief belief = knowledge_read(&other, LOCUS_CREST);
    cr_expect_gt(belief_gamete(&belief).of[locus_rank(LOCUS_CREST, ALLELE_CREST)], 0);
}

static struct bird first_egg(int64_t mix, int fathers_chicks)
{
    struct change *change = new_loft();
    struct bird *mate = add_mate(change, SEX_COCK);
    mate->chicks = fathers_chicks;
    struct drawn_bird drawn = draw(change, SEX_HEN, mix);
    pair(change, &drawn, mate);
    return *loft_bird(&change->loft, change->loft.nests[0].chicks[0]);
}

Test(drawn_bird, the_mix_rolls_the_eggs)
{
    struct bird egg = first_egg(1, 0), later = first_egg(1, 2), other = first_egg(2, 0);
    cr_expect_arr_eq(egg.potentials, later.potentials, STAT_COUNT);
    cr_expect_arr_neq(egg.potentials, other.potentials, STAT_COUNT);
}

// Two games catch 85% of strays this wary, so one catches 61%.
Test(drawn_bird, good_play_catches_it_as_often_as_a_stray)
{
    enum { GAMES = 1000 };
    int rings = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        struct change *change = new_loft();
        change->loft.key = dice_key_from_seed(seed);
        struct drawn_bird drawn = draw(change, SEX_HEN, 1);
        drawn.bird.stats[STAT_INTELLIGENCE] = 47; // for a wariness of 28
        cr_assert(drawn_bird_begin_game(change, &drawn));
        while (change->loft.attempt.bird)
            drawn_bird_play(change, &drawn, trap_advised_move(&change->loft.attempt));
        rings += change->loft.rings;
    }
    expect_share(rings, GAMES, 0.61);
}
