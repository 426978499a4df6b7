#include "game/birds/genes.h"

static const char *const sexes[] = {[SEX_COCK] = "cock", [SEX_HEN] = "hen"};
const struct vocabulary sex_words = VOCABULARY(sexes);

// A crossover of 0.5 means no linkage: the first locus of the Z, and each autosome.
// clang-format off
const struct locus_facts loci[LOCUS_COUNT] = {
    [LOCUS_ALMOND] = {"almond", 0.5, 2, {{"almond", ALLELE_ALMOND}, {"+", ALLELE_WILD}}},
    [LOCUS_COLOUR] = {"colour", 0.03, 3,
                      {{"ash_red", ALLELE_ASH_RED}, {"blue", ALLELE_WILD}, {"brown", ALLELE_BROWN}}},
    [LOCUS_DILUTE] = {"dilute", 0.40, 2, {{"+", ALLELE_WILD}, {"dilute", ALLELE_DILUTE}}},
    [LOCUS_PATTERN] = {"pattern", 0.5, 4, {{"t_check", ALLELE_T_CHECK}, {"check", ALLELE_CHECK},
                                           {"bar", ALLELE_WILD}, {"barless", ALLELE_BARLESS}}},
    [LOCUS_SPREAD] = {"spread", 0.5, 2, {{"spread", ALLELE_SPREAD}, {"+", ALLELE_WILD}}},
    [LOCUS_RECESSIVE_RED] = {"recessive_red", 0.5, 2, {{"+", ALLELE_WILD}, {"red", ALLELE_RED}}},
    [LOCUS_GRIZZLE] = {"grizzle", 0.5, 2, {{"grizzle", ALLELE_GRIZZLE}, {"+", ALLELE_WILD}}},
    [LOCUS_CREST] = {"crest", 0.5, 2, {{"+", ALLELE_WILD}, {"crest", ALLELE_CREST}}},
    [LOCUS_GROUSE] = {"grouse", 0.5, 2, {{"+", ALLELE_WILD}, {"grouse", ALLELE_GROUSE}}},
    [LOCUS_SLIPPER] = {"slipper", 0.5, 2, {{"slipper", ALLELE_SLIPPER}, {"+", ALLELE_WILD}}},
};
// clang-format on

int locus_rank(enum locus locus, char allele)
{
    int rank = loci[locus].allele_count - 1;
    while (rank > 0 && (char)loci[locus].alleles[rank].allele != allele)
        rank--;
    return rank;
}

const char *allele_word(enum locus locus, char allele)
{
    return loci[locus].alleles[locus_rank(locus, allele)].word;
}

void gene_pool_chances(const struct gene_pool *pool, enum locus locus, enum sex parent,
                       double chances[LOCUS_ALLELES_MAX])
{
    // By rank, with 0 in the wild type's place. Fanciers never pair two almonds, since a cock with
    // two copies has poor eyes.
    const int percents[LOCUS_COUNT][LOCUS_ALLELES_MAX] = {
        [LOCUS_ALMOND] = {parent == SEX_COCK ? pool->almond : 0},
        [LOCUS_COLOUR] = {pool->ash_red, 0, pool->brown},
        [LOCUS_DILUTE] = {0, pool->dilute},
        [LOCUS_PATTERN] = {pool->t_check, pool->check, 0, pool->barless},
        [LOCUS_SPREAD] = {pool->spread},
        [LOCUS_RECESSIVE_RED] = {0, pool->red},
        [LOCUS_GRIZZLE] = {pool->grizzle},
        [LOCUS_CREST] = {0, pool->crest},
        [LOCUS_GROUSE] = {0, pool->grouse},
        [LOCUS_SLIPPER] = {pool->slipper},
    };
    int wild_percent = 100;
    for (int rank = 0; rank < LOCUS_ALLELES_MAX; rank++) {
        chances[rank] = percents[locus][rank] / 100.0;
        wild_percent -= percents[locus][rank];
    }
    chances[locus_rank(locus, ALLELE_WILD)] = wild_percent / 100.0;
}

struct genes genes_wild(enum sex sex)
{
    struct genes genes = {0};
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        genes.from_sire[locus] = ALLELE_WILD;
        genes.from_dam[locus] = locus_has_one_allele(locus, sex) ? ALLELE_NONE : ALLELE_WILD;
    }
    return genes;
}

void genes_set(struct genes *genes, enum locus locus, enum allele from_sire, enum allele from_dam)
{
    genes->from_sire[locus] = (char)from_sire;
    if (genes->from_dam[locus] != ALLELE_NONE)
        genes->from_dam[locus] = (char)from_dam;
}

static enum allele draw_allele(const struct gene_pool *pool, enum locus locus, enum sex parent,
                               struct dice *dice)
{
    double chances[LOCUS_ALLELES_MAX];
    gene_pool_chances(pool, locus, parent, chances);
    return loci[locus].alleles[dice_weighted(dice, chances, LOCUS_ALLELES_MAX)].allele;
}

struct genes genes_draw(const struct gene_pool *pool, enum sex sex, struct dice *dice)
{
    struct genes genes = genes_wild(sex);
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        enum allele from_sire = draw_allele(pool, locus, SEX_COCK, dice);
        genes_set(&genes, locus, from_sire, draw_allele(pool, locus, SEX_HEN, dice));
    }
    return genes;
}

// Reads along the parent's two strands, crossing over now and then.
static void make_gamete(const struct genes *parent, char gamete[LOCUS_COUNT], struct dice *dice)
{
    bool from_dam = false;
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        from_dam ^= dice_chance(dice, loci[locus].crossover);
        bool has_two = parent->from_dam[locus] != ALLELE_NONE;
        gamete[locus] = (from_dam && has_two ? parent->from_dam : parent->from_sire)[locus];
    }
}

struct genes genes_inherit(const struct genes *sire, const struct genes *dam, enum sex sex,
                           struct dice *dice)
{
    char sperm[LOCUS_COUNT], egg[LOCUS_COUNT];
    make_gamete(sire, sperm, dice);
    make_gamete(dam, egg, dice);

    struct genes genes = genes_wild(sex);
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++)
        genes_set(&genes, locus, (enum allele)sperm[locus], (enum allele)egg[locus]);
    return genes;
}

enum sex genes_roll_sex(struct dice *dice)
{
    return dice_chance(dice, 0.5) ? SEX_COCK : SEX_HEN;
}

int genes_copies(const struct genes *genes, enum locus locus, enum allele allele)
{
    return (genes->from_sire[locus] == (char)allele) + (genes->from_dam[locus] == (char)allele);
}

bool genes_pure(const struct genes *genes, enum locus locus, enum allele allele)
{
    return genes_copies(genes, locus, allele) + genes_copies(genes, locus, ALLELE_NONE) == 2;
}
