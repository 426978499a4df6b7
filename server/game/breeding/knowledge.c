#include "game/breeding/knowledge.h"

#include "game/birds/looks.h"

#include <math.h>

static const double chance_of_foreign_allele = 0.01;

// A bird's knowledge has a byte for each pair of each locus, in order.
static int weight_index(enum locus locus, int sire_rank, int dam_rank)
{
    static const int firsts[LOCUS_COUNT] = {0, 4, 13, 17, 33, 37, 41, 45, 49, KNOWLEDGE_BYTES - 4};
    return firsts[locus] + sire_rank * loci[locus].allele_count + dam_rank;
}

struct belief knowledge_read(const struct bird *bird, enum locus locus)
{
    int total = 0;
    FOR_EACH_PAIR (sire, dam, locus)
        total += bird->knowledge[weight_index(locus, sire, dam)];

    struct belief belief = {0};
    FOR_EACH_PAIR (sire, dam, locus)
        belief.chances[sire][dam] =
            bird->knowledge[weight_index(locus, sire, dam)] / fmax(total, 1);
    return belief;
}

void knowledge_write(struct bird *bird, enum locus locus, const struct belief *belief)
{
    double most = 0;
    FOR_EACH_PAIR (sire, dam, locus)
        most = fmax(most, belief->chances[sire][dam]);

    // However unlikely, what is possible keeps a weight.
    FOR_EACH_PAIR (sire, dam, locus) {
        double chance = belief->chances[sire][dam];
        bird->knowledge[weight_index(locus, sire, dam)] =
            chance > 0 ? (uint8_t)fmax(round(UINT8_MAX * chance / most), 1) : 0;
    }
}

struct allele_chances belief_strand(const struct belief *belief, enum sex parent)
{
    struct allele_chances strand = {0};
    for (int sire = 0; sire < LOCUS_ALLELES_MAX; sire++) {
        for (int dam = 0; dam < LOCUS_ALLELES_MAX; dam++)
            strand.of[parent == SEX_COCK ? sire : dam] += belief->chances[sire][dam];
    }
    return strand;
}

struct allele_chances belief_gamete(const struct belief *belief)
{
    struct allele_chances gamete = belief_strand(belief, SEX_COCK);
    struct allele_chances other = belief_strand(belief, SEX_HEN);
    for (int rank = 0; rank < LOCUS_ALLELES_MAX; rank++)
        gamete.of[rank] = (gamete.of[rank] + other.of[rank]) / 2;
    return gamete;
}

static void write_union(struct bird *bird, enum locus locus, struct allele_chances sperm,
                        struct allele_chances egg)
{
    struct belief belief = {0};
    FOR_EACH_PAIR (sire, dam, locus) {
        double from_dam = locus_has_one_allele(locus, bird->sex) ? sire == dam : egg.of[dam];
        belief.chances[sire][dam] = sperm.of[sire] * from_dam;
    }
    knowledge_write(bird, locus, &belief);
}

static void guess_from_breed(struct bird *bird, double least_chance)
{
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        struct allele_chances sperm, egg;
        gene_pool_chances(&bird_breed(bird)->genes, locus, SEX_COCK, sperm.of);
        gene_pool_chances(&bird_breed(bird)->genes, locus, SEX_HEN, egg.of);
        for (int rank = 0; rank < loci[locus].allele_count; rank++) {
            sperm.of[rank] = fmax(sperm.of[rank], least_chance);
            egg.of[rank] = fmax(egg.of[rank], least_chance);
        }
        write_union(bird, locus, sperm, egg);
    }
    knowledge_add_looks(bird);
}

void knowledge_of_new_bird(struct bird *bird)
{
    guess_from_breed(bird, 0);
}

void knowledge_of_stranger(struct bird *bird)
{
    bird->dna_tested = false;
    guess_from_breed(bird, chance_of_foreign_allele);
}

void knowledge_of_egg(struct bird *egg, const struct bird *sire, const struct bird *dam)
{
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        struct belief of_sire = knowledge_read(sire, locus), of_dam = knowledge_read(dam, locus);
        write_union(egg, locus, belief_gamete(&of_sire), belief_gamete(&of_dam));
    }
}

static int looks_number_of(const struct genes *genes)
{
    struct looks looks = looks_of(genes);
    return looks_number(&looks);
}

// A pair is ruled out if the bird would look different with it.
void knowledge_add_looks(struct bird *bird)
{
    int seen = looks_number_of(&bird->genes);
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        const struct allele_name *alleles = loci[locus].alleles;
        struct genes supposed = bird->genes;
        FOR_EACH_PAIR (sire, dam, locus) {
            uint8_t *weight = &bird->knowledge[weight_index(locus, sire, dam)];
            genes_set(&supposed, locus, alleles[sire].allele, alleles[dam].allele);
            if (*weight && looks_number_of(&supposed) != seen)
                *weight = 0;
        }
    }
}

static int true_rank(const struct bird *bird, enum locus locus, enum sex parent)
{
    bool from_sire = parent == SEX_COCK || locus_has_one_allele(locus, bird->sex);
    return locus_rank(locus, (from_sire ? bird->genes.from_sire : bird->genes.from_dam)[locus]);
}

void knowledge_add_dna_test(struct bird *bird)
{
    bird->dna_tested = true;
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        struct belief belief = {0};
        belief.chances[true_rank(bird, locus, SEX_COCK)][true_rank(bird, locus, SEX_HEN)] = 1;
        knowledge_write(bird, locus, &belief);
    }
}

// Bit i is set if every pair that the bird may have holds the allele of rank i.
static inline unsigned ranks_in_every_pair(const struct bird *bird, enum locus locus,
                                           unsigned *in_any)
{
    const uint8_t *weight = &bird->knowledge[weight_index(locus, 0, 0)];
    unsigned every = ~0U, any = 0;
    FOR_EACH_PAIR (sire, dam, locus) {
        if (*weight++) {
            every &= 1U << sire | 1U << dam;
            any |= 1U << sire | 1U << dam;
        }
    }
    *in_any = any;
    return every & any;
}

bool knowledge_is_whole(const struct bird *bird)
{
    int mixed_on_z = 0;
    bool strands_in_doubt = false;
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        unsigned in_any;
        if (ranks_in_every_pair(bird, locus, &in_any) != in_any)
            return false;
        if (locus_is_sex_linked(locus) && word_set_count(in_any) == 2) {
            mixed_on_z++;
            int orders = 0;
            FOR_EACH_PAIR (sire, dam, locus)
                orders += bird->knowledge[weight_index(locus, sire, dam)] != 0;
            strands_in_doubt |= orders > 1;
        }
    }
    // Which Z an allele lies on matters only beside another that it could be linked with.
    return mixed_on_z < 2 || !strands_in_doubt;
}

word_set knowledge_carried(const struct bird *bird)
{
    struct looks looks = looks_of(&bird->genes);
    word_set carried = 0;
#pragma GCC unroll 10 // which makes each locus's few pairs straight code; a join does every bird
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        unsigned in_any, proven = ranks_in_every_pair(bird, locus, &in_any);
        bool one_shows = !looks_hide(&looks, locus);
        for (int rank = 0; proven >> rank; rank++) {
            if (!(proven >> rank & 1))
                continue;
            // The first is the most dominant. A bare wild type is nothing to remark on.
            if (!one_shows && loci[locus].alleles[rank].word[0] != '+')
                carried |= word_set_of(allele_place(locus, rank));
            one_shows = false;
        }
    }
    return carried;
}
