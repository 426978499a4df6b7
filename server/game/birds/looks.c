#include "game/birds/looks.h"

#include <string.h>

static enum colour colour_of(const struct genes *genes)
{
    if (genes_pure(genes, LOCUS_RECESSIVE_RED, ALLELE_RED))
        return COLOUR_RECESSIVE_RED;
    if (genes_copies(genes, LOCUS_COLOUR, ALLELE_ASH_RED))
        return COLOUR_ASH_RED;
    return genes_pure(genes, LOCUS_COLOUR, ALLELE_BROWN) ? COLOUR_BROWN : COLOUR_BLUE;
}

static enum pattern pattern_of(const struct genes *genes)
{
    if (colour_of(genes) == COLOUR_RECESSIVE_RED ||
        genes_copies(genes, LOCUS_SPREAD, ALLELE_SPREAD))
        return PATTERN_SOLID;
    if (genes_copies(genes, LOCUS_PATTERN, ALLELE_T_CHECK))
        return PATTERN_T_CHECK;
    if (genes_copies(genes, LOCUS_PATTERN, ALLELE_CHECK))
        return PATTERN_CHECK;
    return genes_pure(genes, LOCUS_PATTERN, ALLELE_BARLESS) ? PATTERN_BARLESS : PATTERN_BAR;
}

static enum feet feet_of(const struct genes *genes)
{
    bool grouse = genes_pure(genes, LOCUS_GROUSE, ALLELE_GROUSE);
    if (genes_copies(genes, LOCUS_SLIPPER, ALLELE_SLIPPER))
        return grouse ? FEET_MUFFS : FEET_SLIPPER;
    return grouse ? FEET_GROUSE : FEET_CLEAN;
}

struct looks looks_of(const struct genes *genes)
{
    enum colour colour = colour_of(genes);
    return (struct looks){
        .colour = (uint8_t)colour,
        .pattern = (uint8_t)pattern_of(genes),
        .feet = (uint8_t)feet_of(genes),
        .grizzle_copies = (uint8_t)genes_copies(genes, LOCUS_GRIZZLE, ALLELE_GRIZZLE),
        .almond_copies = (uint8_t)genes_copies(genes, LOCUS_ALMOND, ALLELE_ALMOND),
        .dilute = genes_pure(genes, LOCUS_DILUTE, ALLELE_DILUTE),
        .flecked = colour == COLOUR_ASH_RED && genes_copies(genes, LOCUS_COLOUR, ALLELE_WILD),
        .crested = genes_pure(genes, LOCUS_CREST, ALLELE_CREST),
    };
}

int looks_number(const struct looks *looks)
{
    int number = looks->colour;
    number = number * 5 + looks->pattern;
    number = number * 4 + looks->feet;
    number = number * 3 + looks->grizzle_copies;
    number = number * 3 + looks->almond_copies;
    number = number * 2 + looks->dilute;
    number = number * 2 + looks->flecked;
    return number * 2 + looks->crested;
}

bool looks_hide(const struct looks *looks, enum locus locus)
{
    if (locus == LOCUS_PATTERN)
        return looks->pattern == PATTERN_SOLID;
    return looks->colour == COLOUR_RECESSIVE_RED &&
           (locus == LOCUS_COLOUR || locus == LOCUS_SPREAD);
}

// Each pair is {intense, dilute}.
static const char *const patterned_colours[][2] = {
    [COLOUR_ASH_RED] = {"ash-red", "ash-yellow"},
    [COLOUR_BLUE] = {"blue", "silver"},
    [COLOUR_BROWN] = {"brown", "khaki"},
};
static const char *const solid_colours[][2] = {
    [COLOUR_ASH_RED] = {"lavender", "cream"},
    [COLOUR_BLUE] = {"black", "dun"},
    [COLOUR_BROWN] = {"solid brown", "solid khaki"},
    [COLOUR_RECESSIVE_RED] = {"red", "yellow"},
};
static const char *const patterns[] = {
    [PATTERN_T_CHECK] = " T-pattern",
    [PATTERN_CHECK] = " chequer",
    [PATTERN_BAR] = " bar",
    [PATTERN_BARLESS] = " barless",
};
static const char *const grizzles[] = {"", " grizzle", " white grizzle"};
static const char *const feet[] = {
    [FEET_CLEAN] = "",
    [FEET_GROUSE] = ", grouse-legged",
    [FEET_SLIPPER] = ", slippered",
    [FEET_MUFFS] = ", muffed",
};

void looks_describe(const struct looks *looks, char words[LOOKS_WORDS_BYTES])
{
    char *end = words;
    if (looks->almond_copies) {
        end = stpcpy(end, looks->almond_copies == 2 ? "white almond" : "almond");
    } else if (looks->pattern == PATTERN_SOLID) {
        end = stpcpy(end, solid_colours[looks->colour][looks->dilute]);
    } else {
        end = stpcpy(end, patterned_colours[looks->colour][looks->dilute]);
        end = stpcpy(end, patterns[looks->pattern]);
    }
    end = stpcpy(end, grizzles[looks->grizzle_copies]);
    end = stpcpy(end, looks->crested ? ", crested" : "");
    stpcpy(end, feet[looks->feet]);
}
