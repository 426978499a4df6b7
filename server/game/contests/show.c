#include "game/contests/show.h"

#include "game/birds/looks.h"
#include "game/contests/contests.h"

#include <math.h>

static const struct {
    double per_quality, per_condition, per_trait;
    double luck_deviation;
    int rival_condition_least, rival_quality_least, rival_quality_usual;
} rule = {
    .per_quality = 0.5,
    .per_condition = 0.2,
    .per_trait = 10,
    .luck_deviation = 3,
    .rival_condition_least = 85,
    .rival_quality_least = 40,
    .rival_quality_usual = 72,
};

// A standard takes at most one trait of a kind, since one would hide or replace another.
enum trait_kind { COLOUR, DILUTION, WING, GRIZZLING, HEAD, FEET };

static const struct {
    const char *id;
    enum trait_kind kind;
    enum locus locus;
    enum allele allele;
} traits[] = {
    {"ash_red", COLOUR, LOCUS_COLOUR, ALLELE_ASH_RED},
    {"brown", COLOUR, LOCUS_COLOUR, ALLELE_BROWN},
    {"dilute", DILUTION, LOCUS_DILUTE, ALLELE_DILUTE},
    {"t_check", WING, LOCUS_PATTERN, ALLELE_T_CHECK},
    {"check", WING, LOCUS_PATTERN, ALLELE_CHECK},
    {"barless", WING, LOCUS_PATTERN, ALLELE_BARLESS},
    {"spread", WING, LOCUS_SPREAD, ALLELE_SPREAD},
    {"grizzle", GRIZZLING, LOCUS_GRIZZLE, ALLELE_GRIZZLE},
    {"crest", HEAD, LOCUS_CREST, ALLELE_CREST},
    {"grouse", FEET, LOCUS_GROUSE, ALLELE_GROUSE},
    {"slipper", FEET, LOCUS_SLIPPER, ALLELE_SLIPPER},
};
enum { TRAIT_COUNT = ARRAY_LENGTH(traits) };
const struct vocabulary trait_words = VOCABULARY_OF(traits, id);

word_set show_standard(const struct dice_key *realm_key, int32_t season)
{
    struct dice dice = dice_for(realm_key, DICE_STANDARD, 0, season, 0);
    word_set standard = 0, kinds = 0;
    while (word_set_count(standard) < STANDARD_TRAITS) {
        int trait = dice_between(&dice, 0, TRAIT_COUNT - 1);
        if (!word_set_has(kinds, traits[trait].kind))
            standard |= word_set_of(trait);
        kinds |= word_set_of(traits[trait].kind);
    }
    return standard;
}

word_set show_standard_at(const struct dice_key *realm_key, int64_t starts_ms)
{
    return show_standard(realm_key, season_at(starts_ms));
}

// The judge goes by what shows.
static bool meets(const struct genes *genes, int trait)
{
    enum locus locus = traits[trait].locus;
    struct looks looks = looks_of(genes);
    int wanted = locus_rank(locus, (char)traits[trait].allele);
    int from_sire = locus_rank(locus, genes->from_sire[locus]);
    int from_dam = genes->from_dam[locus] == ALLELE_NONE
                       ? from_sire
                       : locus_rank(locus, genes->from_dam[locus]);
    return !looks_hide(&looks, locus) && (from_sire < from_dam ? from_sire : from_dam) == wanted;
}

struct marks show_marks(word_set standard, const struct bird *bird)
{
    struct marks marks = {.quality = bird->show_quality * rule.per_quality,
                          .condition = bird->condition * rule.per_condition};
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        if (word_set_has(standard, trait) && meets(&bird->genes, trait))
            marks.traits_met |= word_set_of(trait);
    }
    marks.traits = word_set_count(marks.traits_met) * rule.per_trait;
    return marks;
}

double show_merit(const struct marks *marks)
{
    return marks->quality + marks->condition + marks->traits;
}

double show_roll_luck(struct dice *dice)
{
    return dice_normal(dice, 0, rule.luck_deviation);
}

void show_dress_rival(word_set standard, double score, struct bird *rival, struct dice *dice)
{
    rival->condition = (uint8_t)dice_between(dice, rule.rival_condition_least, SCORE_MAX);
    double left = score - show_roll_luck(dice) - rival->condition * rule.per_condition;

    double enough = rule.rival_quality_usual * rule.per_quality + rule.per_trait / 2;
    int first = dice_between(dice, 0, TRAIT_COUNT - 1);
    for (int i = 0; i < TRAIT_COUNT && left > enough; i++) {
        int trait = (first + i) % TRAIT_COUNT;
        if (!word_set_has(standard, trait))
            continue;
        enum allele allele = traits[trait].allele;
        genes_set(&rival->genes, traits[trait].locus, allele,
                  allele == ALLELE_GRIZZLE ? ALLELE_WILD : allele);
        left -= rule.per_trait;
    }
    rival->show_quality =
        (uint8_t)fmin(fmax(round(left / rule.per_quality), rule.rival_quality_least), SCORE_MAX);
}
