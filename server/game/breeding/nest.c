#include "game/breeding/nest.h"

#include "game/birds/new_bird.h"
#include "game/birds/perches.h"
#include "game/breeding/blood.h"
#include "game/breeding/colour_register.h"
#include "game/breeding/gene_discovery.h"
#include "game/breeding/studbook.h"
#include "game/economy/goals.h"

#include <math.h>

static const struct {
    int price;
    int days_to_hatch, days_to_fledge;
    uint8_t chick_bond;
    double regression, regression_above; // the best parents' chicks fall back a little
    double deviation;
    double cost_of_inbreeding; // at a coefficient of 1
} rule = {
    .price = 20,
    .days_to_hatch = 6,
    .days_to_fledge = 12,
    .chick_bond = 40,
    .regression = 0.15,
    .regression_above = 80,
    .deviation = 5,
    .cost_of_inbreeding = 10,
};

static bool differ_in_sex(const struct pairing *pairing, struct refusal *refusal)
{
    return pairing->cock->sex != pairing->hen->sex ||
           refuse(refusal, "same_sex", "A pair is a cock and a hen, and these are both %ss.",
                  vocabulary_word(&sex_words, pairing->cock->sex));
}

static void put_cock_first(struct pairing *pairing)
{
    struct bird *first = pairing->cock;
    if (first->sex == SEX_HEN) {
        pairing->cock = pairing->hen;
        pairing->hen = first;
    }
}

bool nest_find_pair(struct change *change, int64_t cock, int64_t hen, struct pairing *pairing)
{
    *pairing = (struct pairing){.cock = change_kept_bird(change, cock)};
    pairing->hen = pairing->cock ? change_kept_bird(change, hen) : NULL;
    if (!pairing->hen || !differ_in_sex(pairing, &change->refusal))
        return false;
    put_cock_first(pairing);
    return true;
}

bool nest_find_hen(struct change *change, struct bird *cock, int64_t hen, struct pairing *pairing)
{
    *pairing = (struct pairing){cock, change_kept_bird(change, hen), .at_stud = true};
    return pairing->hen && differ_in_sex(pairing, &change->refusal);
}

bool nest_find_mate(struct change *change, struct bird *drawn, int64_t mix, int64_t mate,
                    struct pairing *pairing)
{
    *pairing = (struct pairing){drawn, change_kept_bird(change, mate), .drawn = drawn, .mix = mix};
    if (!pairing->hen || !differ_in_sex(pairing, &change->refusal))
        return false;
    put_cock_first(pairing);
    return true;
}

// A parent from another loft does not.
static bool sits(const struct pairing *pairing, const struct bird *parent)
{
    return parent != pairing->drawn && !(pairing->at_stud && parent == pairing->cock);
}

// The first box that is empty, or -1.
static int empty_box(const struct loft *loft)
{
    for (int box = 0; box < loft->nest_boxes; box++) {
        if (!loft->nests[box].number)
            return box;
    }
    return -1;
}

static bool can_sit(const struct loft *loft, const struct bird *bird, struct refusal *refusal)
{
    return bird_is_free(bird, refusal) &&
           bird_is_old_enough(bird, loft->day, BREEDING_AGE_DAYS, "breed", refusal);
}

int64_t nest_price(const struct pairing *pairing)
{
    return rule.price + (pairing->at_stud ? pairing->cock->price : 0);
}

bool nest_allows(const struct loft *loft, const struct pairing *pairing, struct refusal *refusal)
{
    if ((sits(pairing, pairing->cock) && !can_sit(loft, pairing->cock, refusal)) ||
        (sits(pairing, pairing->hen) && !can_sit(loft, pairing->hen, refusal)))
        return false;
    if (empty_box(loft) < 0)
        return refuse(refusal, "no_nest", "Every nest box is in use until its chicks fledge.%s",
                      loft->nest_boxes < NESTS_MAX ? " Another comes with more perches." : "");
    return perches_are_free(loft, CLUTCH_EGGS, refusal) &&
           loft_can_afford(loft, nest_price(pairing), refusal);
}

static uint8_t inherit(const struct pairing *pairing, int of_cock, int of_hen, double deviations)
{
    double mean = (of_cock + of_hen) / 2.0;
    double figure = mean - rule.regression * fmax(mean - rule.regression_above, 0) +
                    rule.deviation * deviations - rule.cost_of_inbreeding * pairing->inbreeding;
    return (uint8_t)fmin(fmax(round(figure), 1), SCORE_MAX);
}

uint8_t nest_potential(const struct pairing *pairing, enum stat_kind stat, double deviations)
{
    return inherit(pairing, pairing->cock->potentials[stat], pairing->hen->potentials[stat],
                   deviations);
}

uint8_t nest_type(const struct pairing *pairing, double deviations)
{
    return inherit(pairing, pairing->cock->type, pairing->hen->type, deviations);
}

// A drawn hen's count of chicks is frozen, and so would not tell one clutch from the next.
static struct dice egg_dice(const struct loft *loft, const struct pairing *pairing, int number)
{
    if (pairing->drawn)
        return dice_for(&loft->key, DICE_DRAWN_EGG, pairing->mix, 0, number);
    return dice_for(&loft->key, DICE_EGG, pairing->hen->id, pairing->hen->chicks, number);
}

static int64_t lay_egg(struct change *change, const struct pairing *pairing, int number)
{
    const struct bird *cock = pairing->cock, *hen = pairing->hen;
    struct dice dice = egg_dice(&change->loft, pairing, number);
    struct new_bird chick = {
        .sex = genes_roll_sex(&dice),
        .origin = ORIGIN_BRED,
        .age_days = -rule.days_to_hatch,
        .bond = rule.chick_bond,
    };

    struct bird *egg = new_bird_add_chick(change, chick, cock, hen, &dice);
    egg->status = BIRD_EGG;
    egg->breeder = change->loft.keeper_id;
    egg->inbreeding = pairing->inbreeding;
    for (enum stat_kind stat = 0; stat < STAT_COUNT; stat++) {
        egg->potentials[stat] = nest_potential(pairing, stat, dice_normal(&dice, 0, 1));
        egg->stats[stat] = egg->potentials[stat] / 2;
    }
    egg->type = nest_type(pairing, dice_normal(&dice, 0, 1));
    return egg->id;
}

bool nest_pair(struct change *change, const struct pairing *pairing)
{
    struct loft *loft = &change->loft;
    if (!nest_allows(loft, pairing, &change->refusal))
        return false;

    int box = empty_box(loft);
    struct nest *nest = &loft->nests[box];
    *nest = (struct nest){
        .number = box + 1,
        .hatches_on_day = loft->day + rule.days_to_hatch,
        .fledges_on_day = loft->day + rule.days_to_hatch + rule.days_to_fledge,
        .at_stud = pairing->at_stud,
        .drawn_cock = pairing->drawn == pairing->cock,
        .drawn_hen = pairing->drawn == pairing->hen,
        .cock = pairing->cock->id,
        .hen = pairing->hen->id,
    };
    for (int i = 0; i < CLUTCH_EGGS; i++)
        nest->chicks[i] = lay_egg(change, pairing, i);
    if (sits(pairing, pairing->cock))
        loft_move_bird(loft, pairing->cock, BIRD_NESTING);
    if (sits(pairing, pairing->hen))
        loft_move_bird(loft, pairing->hen, BIRD_NESTING);

    change_pay(change, "nest", -rule.price);
    const struct bird *sitter = nest->drawn_hen ? pairing->cock : pairing->hen;
    change_emit(change, EVENT_PAIRED, sitter)->amount = nest_price(pairing);
    goals_reach(change, GOAL_FIRST_PAIRING);
    return true;
}

static void free_parent(struct bird *parent)
{
    parent->status = BIRD_HOME;
    parent->chicks += CLUTCH_EGGS;
}

static void hatch(struct change *change, const struct nest *nest)
{
    struct loft *loft = &change->loft;
    if (nest_cock_sits(nest))
        free_parent(loft_bird(loft, nest->cock));
    if (!nest->drawn_hen)
        free_parent(loft_bird(loft, nest->hen));
    for (int i = 0; i < CLUTCH_EGGS; i++) {
        struct bird *chick = loft_bird(loft, nest->chicks[i]);
        chick->status = BIRD_SQUAB;
        change_emit(change, EVENT_HATCHED, chick);
        colour_register_enter(change, chick);
        studbook_enter(change, chick);
        if (blood_is_mixed(chick) && !chick->is_cross)
            goals_reach(change, GOAL_GRADE_UP);
    }
    goals_reach(change, GOAL_FIRST_CHICKS);
    gene_discovery_by_hatching(change, nest);
}

static void fledge(struct change *change, struct nest *nest)
{
    for (int i = 0; i < CLUTCH_EGGS; i++) {
        struct bird *chick = loft_bird(&change->loft, nest->chicks[i]);
        chick->status = BIRD_HOME;
        change_emit(change, EVENT_FLEDGED, chick);
    }
    *nest = (struct nest){0};
}

void nests_overnight(struct change *change)
{
    struct loft *loft = &change->loft;
    for (struct nest *nest = loft->nests; nest < loft->nests + NESTS_MAX; nest++) {
        if (nest->hatches_on_day == loft->day)
            hatch(change, nest);
        if (nest->fledges_on_day == loft->day)
            fledge(change, nest);
    }
}
