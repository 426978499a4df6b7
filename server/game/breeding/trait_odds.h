// The chance that a chick shows some traits. It looks only at the loci that matter, and so is quick
// enough to try on every pair in a loft.
#pragma once

#include "game/birds/bird.h"

// One strand of a parent, at one locus: the chance of the allele that has to show, and of any that
// it would dominate.
struct strand_odds {
    float needed, weaker;
};

// What one parent may pass on towards one set of traits.
struct parent_odds {
    int count;
    struct {
        enum locus locus;
        struct strand_odds strands[2]; // from its own sire and dam
    } loci[LOCUS_COUNT];
};

// From what the keeper knows of the bird.
void trait_odds_of_parent(const struct bird *parent, word_set traits, struct parent_odds *odds);
// Of one chick, of either sex.
double trait_odds_of_chick(const struct parent_odds *cock, const struct parent_odds *hen);
// The share of the breed's shop birds and strays that show the traits.
double trait_odds_of_breed(const struct breed *breed, word_set traits);
