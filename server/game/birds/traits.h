// The heritable traits that a show's standard or an order may ask for.
#pragma once

#include "game/birds/genes.h"

enum trait {
    TRAIT_ASH_RED,
    TRAIT_BROWN,
    TRAIT_DILUTE,
    TRAIT_T_CHECK,
    TRAIT_CHECK,
    TRAIT_BARLESS,
    TRAIT_SPREAD,
    TRAIT_GRIZZLE,
    TRAIT_CREST,
    TRAIT_GROUSE,
    TRAIT_SLIPPER,
    TRAIT_COUNT,
};

enum { ALL_TRAITS = (1 << TRAIT_COUNT) - 1 };

extern const struct vocabulary trait_words;

// As a sentence would have it, such as "a crest".
const char *trait_name(enum trait trait);
// Traits from `allowed` that one bird can show together. There must be that many.
word_set traits_roll(word_set allowed, int count, struct dice *dice);
word_set traits_shown(const struct genes *genes);

// For each locus, the allele that must show there for a bird to show all the traits, or
// ALLELE_NONE. That is the wild type where another would cover one of them.
void traits_need(word_set wanted, char alleles[LOCUS_COUNT]);
// Changes the genes so that they show the traits.
void traits_give(struct genes *genes, word_set wanted);
