// A pigeon's genes: one allele from each parent at ten loci.
#pragma once

#include "game/core/dice.h"
#include "game/core/vocabulary.h"

enum __attribute__((packed)) sex { SEX_COCK, SEX_HEN };
extern const struct vocabulary sex_words;

enum locus {
    // On the Z chromosome, in their order along it.
    LOCUS_ALMOND,
    LOCUS_COLOUR,
    LOCUS_DILUTE,
    // On autosomes.
    LOCUS_PATTERN,
    LOCUS_SPREAD,
    LOCUS_RECESSIVE_RED,
    LOCUS_GRIZZLE,
    LOCUS_CREST,
    LOCUS_GROUSE,
    LOCUS_SLIPPER,
    LOCUS_COUNT,
};

// Each allele is the letter that the database shows. Capitals dominate the wild type.
enum allele {
    ALLELE_WILD = '+', // blue at the colour locus, bar at the pattern locus
    ALLELE_NONE = '-', // a hen has a W from her mother, which lacks the Z's loci
    ALLELE_ALMOND = 'M',
    ALLELE_ASH_RED = 'A',
    ALLELE_BROWN = 'b',
    ALLELE_DILUTE = 'd',
    ALLELE_T_CHECK = 'T',
    ALLELE_CHECK = 'C',
    ALLELE_BARLESS = 'c',
    ALLELE_SPREAD = 'S',
    ALLELE_RED = 'e',
    ALLELE_GRIZZLE = 'G',
    ALLELE_CREST = 'r',
    ALLELE_GROUSE = 'g',
    ALLELE_SLIPPER = 'L',
};

// On the Z chromosome, of which a hen has only her sire's.
static inline bool locus_is_sex_linked(enum locus locus)
{
    return locus <= LOCUS_DILUTE;
}

static inline bool locus_has_one_allele(enum locus locus, enum sex sex)
{
    return sex == SEX_HEN && locus_is_sex_linked(locus);
}

struct allele_name {
    const char *word;
    enum allele allele;
};

enum { LOCUS_ALLELES_MAX = 4 };

struct locus_facts {
    const char *name;
    double crossover; // how often it comes from the other strand than the locus before it
    int allele_count;
    struct allele_name alleles[LOCUS_ALLELES_MAX]; // each dominates those after it
};

extern const struct locus_facts loci[LOCUS_COUNT];

// Its place among the locus's alleles.
int locus_rank(enum locus locus, char allele);
const char *allele_word(enum locus locus, char allele);

struct genes {
    char from_sire[LOCUS_COUNT + 1];
    char from_dam[LOCUS_COUNT + 1];
};

// How common each allele is in a breed, in percent. The rest of each locus is wild type.
struct gene_pool {
    uint8_t almond, ash_red, brown, dilute;
    uint8_t t_check, check, barless, spread, red, grizzle;
    uint8_t crest, grouse, slipper;
};

// The chance of each allele, by rank, on one strand of a bird that comes from the pool.
void gene_pool_chances(const struct gene_pool *pool, enum locus locus, enum sex parent,
                       double chances[LOCUS_ALLELES_MAX]);
// Blue bar, and nothing hidden.
struct genes genes_wild(enum sex sex);
struct genes genes_draw(const struct gene_pool *pool, enum sex sex, struct dice *dice);
struct genes genes_inherit(const struct genes *sire, const struct genes *dam, enum sex sex,
                           struct dice *dice);
enum sex genes_roll_sex(struct dice *dice);
// At a locus of which the bird has one copy, `from_dam` is ignored.
void genes_set(struct genes *genes, enum locus locus, enum allele from_sire, enum allele from_dam);
int genes_copies(const struct genes *genes, enum locus locus, enum allele allele);
// True if the bird has no other allele at the locus, which is when a recessive one shows.
bool genes_pure(const struct genes *genes, enum locus locus, enum allele allele);
