#include "game/breeding/trait_odds.h"

#include "game/birds/traits.h"
#include "game/breeding/knowledge.h"

static struct strand_odds strand_odds_of(const struct allele_chances *chances, enum locus locus,
                                         char needed)
{
    int rank = locus_rank(locus, needed);
    struct strand_odds odds = {.needed = (float)chances->of[rank]};
    for (int weaker = rank + 1; weaker < loci[locus].allele_count; weaker++)
        odds.weaker += (float)chances->of[weaker];
    return odds;
}

static void add_locus(struct parent_odds *odds, enum locus locus, char needed,
                      struct allele_chances from_sire, struct allele_chances from_dam)
{
    odds->loci[odds->count].locus = locus;
    odds->loci[odds->count].strands[SEX_COCK] = strand_odds_of(&from_sire, locus, needed);
    odds->loci[odds->count].strands[SEX_HEN] = strand_odds_of(&from_dam, locus, needed);
    odds->count++;
}

void trait_odds_of_parent(const struct bird *parent, word_set traits, struct parent_odds *odds)
{
    char needed[LOCUS_COUNT];
    traits_need(traits, needed);
    odds->count = 0;
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        if (needed[locus] == ALLELE_NONE)
            continue;
        struct belief belief = knowledge_read(parent, locus);
        add_locus(odds, locus, needed[locus], belief_strand(&belief, SEX_COCK),
                  belief_strand(&belief, SEX_HEN));
    }
}

// One parent gives the allele, and the other nothing that dominates it.
static double chance_to_show(struct strand_odds sperm, struct strand_odds egg)
{
    return sperm.needed * (egg.needed + egg.weaker) + sperm.weaker * egg.needed;
}

// It reads along the cock's two strands, since colour and dilute are linked on his Z.
static double chance_of_sex(enum sex sex, const struct parent_odds *cock,
                            const struct parent_odds *hen)
{
    double first = 0.5, second = 0.5; // that all has shown so far, and this strand was read last
    for (int i = 0; i < cock->count; i++) {
        enum locus locus = cock->loci[i].locus;
        const struct strand_odds *his = cock->loci[i].strands, *hers = hen->loci[i].strands;
        struct strand_odds egg = {(hers[0].needed + hers[1].needed) / 2,
                                  (hers[0].weaker + hers[1].weaker) / 2};
        if (locus_has_one_allele(locus, sex))
            egg = (struct strand_odds){.weaker = 1};

        double crossed = (second - first) * loci[locus].crossover;
        first = (first + crossed) * chance_to_show(his[0], egg);
        second = (second - crossed) * chance_to_show(his[1], egg);
    }
    return first + second;
}

double trait_odds_of_chick(const struct parent_odds *cock, const struct parent_odds *hen)
{
    return (chance_of_sex(SEX_COCK, cock, hen) + chance_of_sex(SEX_HEN, cock, hen)) / 2;
}

double trait_odds_of_breed(const struct breed *breed, word_set traits)
{
    char needed[LOCUS_COUNT];
    traits_need(traits, needed);
    struct parent_odds stock = {0};
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        if (needed[locus] == ALLELE_NONE)
            continue;
        struct allele_chances chances;
        gene_pool_chances(&breed->genes, locus, SEX_COCK, chances.of);
        add_locus(&stock, locus, needed[locus], chances, chances);
    }
    return trait_odds_of_chick(&stock, &stock);
}
