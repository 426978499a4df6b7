// A chick's genes are settled one locus at a time. A locus only ever covers those before it, so
// cases that look alike so far can be merged, which keeps them few.

#include "game/breeding/chick_odds.h"

#include "game/breeding/knowledge.h"

#include <stdlib.h>
#include <string.h>

struct chick_case {
    struct genes genes;
    enum sex strand; // of the sire's, that the last locus was read from
    double chance;
};

struct cases {
    size_t count;
    struct chick_case items[LOOKS_KINDS];
    uint16_t places[LOOKS_KINDS][2]; // by looks and strand: one more than the index, or 0
};

static void clear(struct cases *cases)
{
    cases->count = 0;
    memset(cases->places, 0, sizeof cases->places);
}

static void add(struct cases *cases, const struct chick_case *chick)
{
    struct looks looks = looks_of(&chick->genes);
    uint16_t *place = &cases->places[looks_number(&looks)][chick->strand];
    if (*place) {
        cases->items[*place - 1].chance += chick->chance;
    } else {
        cases->items[cases->count++] = *chick;
        *place = (uint16_t)cases->count;
    }
}

static void settle_locus(const struct cases *before, struct cases *after, enum locus locus,
                         const struct bird *cock, const struct bird *hen)
{
    struct belief of_cock = knowledge_read(cock, locus), of_hen = knowledge_read(hen, locus);
    struct allele_chances egg = belief_gamete(&of_hen);
    const struct allele_name *alleles = loci[locus].alleles;
    bool next_is_linked = locus_is_sex_linked(locus + 1);

    clear(after);
    for (int strand = SEX_COCK; strand <= SEX_HEN; strand++) {
        struct allele_chances sperm = belief_strand(&of_cock, strand);
        FOR_EACH_PAIR (sire, dam, locus) {
            double chance = sperm.of[sire] * egg.of[dam];
            for (size_t i = 0; i < before->count && chance > 0; i++) {
                struct chick_case chick = before->items[i];
                double crossover = loci[locus].crossover;
                chick.chance *= chance * (chick.strand == strand ? 1 - crossover : crossover);
                chick.strand = next_is_linked ? strand : SEX_COCK;
                genes_set(&chick.genes, locus, alleles[sire].allele, alleles[dam].allele);
                add(after, &chick);
            }
        }
    }
}

static int likeliest_case_first(const void *a, const void *b)
{
    const struct chick_case *first = a, *second = b;
    return (first->chance < second->chance) - (first->chance > second->chance);
}

static int likeliest_chick_first(const void *a, const void *b)
{
    const struct likely_chick *first = a, *second = b;
    return (first->chance < second->chance) - (first->chance > second->chance);
}

static void add_sex(struct chick_odds *odds, enum sex sex, const struct bird *cock,
                    const struct bird *hen)
{
    struct cases turns[2];
    struct cases *cases = &turns[0];
    clear(cases);
    add(cases, &(struct chick_case){genes_wild(sex), SEX_COCK, 0.5});
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        struct cases *next = &turns[cases == turns];
        settle_locus(cases, next, locus, cock, hen);
        cases = next;
    }

    qsort(cases->items, cases->count, sizeof *cases->items, likeliest_case_first);
    for (size_t i = 0; i < cases->count; i++) {
        struct likely_chick chick = {sex, looks_of(&cases->items[i].genes), cases->items[i].chance};
        odds->white_almond |= chick.looks.almond_copies == 2;
        if (i < LIKELY_CHICKS_OF_A_SEX)
            odds->chicks[odds->count++] = chick;
        else
            odds->other_chance += chick.chance;
    }
}

void chick_odds_of(const struct bird *cock, const struct bird *hen, struct chick_odds *odds)
{
    *odds = (struct chick_odds){0};
    add_sex(odds, SEX_COCK, cock, hen);
    add_sex(odds, SEX_HEN, cock, hen);
    qsort(odds->chicks, odds->count, sizeof *odds->chicks, likeliest_chick_first);
}
