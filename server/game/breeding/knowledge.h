// What a keeper can know of a bird's genes: for each locus, a weight on each pair of alleles that
// the bird may have. A weight of 0 is proof against that pair. The bird's real genes are consulted
// only for its looks, and by a DNA test.
#pragma once

#include "game/birds/bird.h"

// One locus. It is indexed by the rank of the sire's allele, then the dam's. Where a hen has one
// allele, both are that one.
struct belief {
    double chances[LOCUS_ALLELES_MAX][LOCUS_ALLELES_MAX];
};

// The chance of each allele, by rank.
struct allele_chances {
    double of[LOCUS_ALLELES_MAX];
};

#define FOR_EACH_PAIR(sire_rank, dam_rank, locus)                                                  \
    for (int sire_rank = 0; sire_rank < loci[locus].allele_count; sire_rank++)                     \
        for (int dam_rank = 0; dam_rank < loci[locus].allele_count; dam_rank++)

struct belief knowledge_read(const struct bird *bird, enum locus locus);
// The chances need not add up to 1.
void knowledge_write(struct bird *bird, enum locus locus, const struct belief *belief);

// On the strand that the bird had from this parent.
struct allele_chances belief_strand(const struct belief *belief, enum sex parent);
// In the bird's sperm or eggs.
struct allele_chances belief_gamete(const struct belief *belief);

// From its breed and its looks.
void knowledge_of_new_bird(struct bird *bird);
// The same, for a bird of unknown breeding, which may hide even what its breed never has.
void knowledge_of_stranger(struct bird *bird);
// From its parents alone, since nobody has seen it.
void knowledge_of_egg(struct bird *egg, const struct bird *sire, const struct bird *dam);
void knowledge_add_looks(struct bird *bird);
void knowledge_add_dna_test(struct bird *bird);

// True if nothing is left that would change the odds of its chicks.
bool knowledge_is_whole(const struct bird *bird);

// The alleles that the bird is proven to have and does not show, as a set of allele_place.
word_set knowledge_carried(const struct bird *bird);

static inline int allele_place(enum locus locus, int rank)
{
    return (int)locus * LOCUS_ALLELES_MAX + rank;
}

static inline const char *allele_word_at(int place)
{
    return loci[place / LOCUS_ALLELES_MAX].alleles[place % LOCUS_ALLELES_MAX].word;
}
