#include "game/birds/traits.h"

#include "game/birds/looks.h"

#include <string.h>

// A bird is asked for at most one trait of a kind, since one would hide or replace another.
enum trait_kind { COLOUR, DILUTION, WING, GRIZZLING, HEAD, FEET };

static const struct {
    const char *id, *name;
    enum trait_kind kind;
    enum locus locus;
    enum allele allele;
} traits[TRAIT_COUNT] = {
    [TRAIT_ASH_RED] = {"ash_red", "ash-red", COLOUR, LOCUS_COLOUR, ALLELE_ASH_RED},
    [TRAIT_BROWN] = {"brown", "brown", COLOUR, LOCUS_COLOUR, ALLELE_BROWN},
    [TRAIT_DILUTE] = {"dilute", "dilute", DILUTION, LOCUS_DILUTE, ALLELE_DILUTE},
    [TRAIT_T_CHECK] = {"t_check", "T-pattern", WING, LOCUS_PATTERN, ALLELE_T_CHECK},
    [TRAIT_CHECK] = {"check", "chequer", WING, LOCUS_PATTERN, ALLELE_CHECK},
    [TRAIT_BARLESS] = {"barless", "barless", WING, LOCUS_PATTERN, ALLELE_BARLESS},
    [TRAIT_SPREAD] = {"spread", "spread", WING, LOCUS_SPREAD, ALLELE_SPREAD},
    [TRAIT_GRIZZLE] = {"grizzle", "grizzle", GRIZZLING, LOCUS_GRIZZLE, ALLELE_GRIZZLE},
    [TRAIT_CREST] = {"crest", "a crest", HEAD, LOCUS_CREST, ALLELE_CREST},
    [TRAIT_GROUSE] = {"grouse", "grouse feet", FEET, LOCUS_GROUSE, ALLELE_GROUSE},
    [TRAIT_SLIPPER] = {"slipper", "slipper feet", FEET, LOCUS_SLIPPER, ALLELE_SLIPPER},
};
const struct vocabulary trait_words = VOCABULARY_OF(traits, id);

const char *trait_name(enum trait trait)
{
    return traits[trait].name;
}

word_set traits_roll(word_set allowed, int count, struct dice *dice)
{
    word_set rolled = 0, kinds = 0;
    while (word_set_count(rolled) < count) {
        int trait = dice_between(dice, 0, TRAIT_COUNT - 1);
        if (!word_set_has(allowed, trait) || word_set_has(kinds, traits[trait].kind))
            continue;
        rolled |= word_set_of(trait);
        kinds |= word_set_of(traits[trait].kind);
    }
    return rolled;
}

static char dominant_allele(const struct genes *genes, enum locus locus)
{
    char from_sire = genes->from_sire[locus], from_dam = genes->from_dam[locus];
    if (from_dam == ALLELE_NONE || locus_rank(locus, from_sire) < locus_rank(locus, from_dam))
        return from_sire;
    return from_dam;
}

word_set traits_shown(const struct genes *genes)
{
    struct looks looks = looks_of(genes);
    word_set shown = 0;
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        enum locus locus = traits[trait].locus;
        if (!looks_hide(&looks, locus) &&
            dominant_allele(genes, locus) == (char)traits[trait].allele)
            shown |= word_set_of(trait);
    }
    return shown;
}

void traits_need(word_set wanted, char alleles[LOCUS_COUNT])
{
    memset(alleles, ALLELE_NONE, LOCUS_COUNT);
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        if (!word_set_has(wanted, trait))
            continue;
        alleles[traits[trait].locus] = (char)traits[trait].allele;
        if (traits[trait].kind == COLOUR || traits[trait].kind == WING)
            alleles[LOCUS_RECESSIVE_RED] = ALLELE_WILD;
        if (traits[trait].locus == LOCUS_PATTERN)
            alleles[LOCUS_SPREAD] = ALLELE_WILD;
    }
}

void traits_give(struct genes *genes, word_set wanted)
{
    char alleles[LOCUS_COUNT];
    traits_need(wanted, alleles);
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        enum allele allele = (enum allele)alleles[locus];
        // Two copies of grizzle would leave little else to see.
        if (allele != ALLELE_NONE)
            genes_set(genes, locus, allele, allele == ALLELE_GRIZZLE ? ALLELE_WILD : allele);
    }
}
