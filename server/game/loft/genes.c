#include "game/loft/genes.h"

static const char *const sexes[] = {[SEX_COCK] = "cock", [SEX_HEN] = "hen"};
const struct vocabulary sex_words = VOCABULARY(sexes);

static void draw_gamete(char *gamete, const struct gene_pool *pool, struct dice *dice)
{
    const struct {
        enum locus locus;
        enum allele allele;
        int percent;
    } mutations[] = {
        {LOCUS_ALMOND, ALLELE_ALMOND, pool->almond},
        {LOCUS_COLOUR, ALLELE_ASH_RED, pool->ash_red},
        {LOCUS_COLOUR, ALLELE_BROWN, pool->brown},
        {LOCUS_DILUTE, ALLELE_DILUTE, pool->dilute},
        {LOCUS_PATTERN, ALLELE_T_CHECK, pool->t_check},
        {LOCUS_PATTERN, ALLELE_CHECK, pool->check},
        {LOCUS_PATTERN, ALLELE_BARLESS, pool->barless},
        {LOCUS_SPREAD, ALLELE_SPREAD, pool->spread},
        {LOCUS_RECESSIVE_RED, ALLELE_RED, pool->red},
        {LOCUS_GRIZZLE, ALLELE_GRIZZLE, pool->grizzle},
        {LOCUS_CREST, ALLELE_CREST, pool->crest},
        {LOCUS_GROUSE, ALLELE_GROUSE, pool->grouse},
        {LOCUS_SLIPPER, ALLELE_SLIPPER, pool->slipper},
    };

    int rolls[LOCUS_COUNT];
    for (int locus = 0; locus < LOCUS_COUNT; locus++) {
        gamete[locus] = ALLELE_WILD;
        rolls[locus] = dice_between(dice, 0, 99);
    }
    for (size_t i = 0; i < ARRAY_LENGTH(mutations); i++) {
        int *roll = &rolls[mutations[i].locus];
        if (*roll >= 0 && *roll < mutations[i].percent)
            gamete[mutations[i].locus] = (char)mutations[i].allele;
        *roll -= mutations[i].percent;
    }
}

struct genes genes_draw(const struct gene_pool *pool, enum sex sex, struct dice *dice)
{
    struct genes genes = {0};
    draw_gamete(genes.from_sire, pool, dice);
    draw_gamete(genes.from_dam, pool, dice);

    // Fanciers never pair two almonds, since a cock with two copies has poor eyes.
    genes.from_dam[LOCUS_ALMOND] = ALLELE_WILD;
    if (sex == SEX_HEN) {
        for (int locus = LOCUS_ALMOND; locus <= LOCUS_DILUTE; locus++)
            genes.from_dam[locus] = ALLELE_NONE;
    }
    return genes;
}

int genes_copies(const struct genes *genes, enum locus locus, enum allele allele)
{
    return (genes->from_sire[locus] == (char)allele) + (genes->from_dam[locus] == (char)allele);
}

bool genes_pure(const struct genes *genes, enum locus locus, enum allele allele)
{
    return genes_copies(genes, locus, allele) + genes_copies(genes, locus, ALLELE_NONE) == 2;
}
