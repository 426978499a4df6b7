#include "game/breeding/studbook.h"

#include "game/economy/goals.h"
#include "game/economy/shop.h"

#include <string.h>

static const struct {
    const char *id;
    const char *strand; // of a bird that shows it
    bool one_copy;      // its other strand is wild, and not the same
} colours[STUDBOOK_COLOUR_COUNT] = {
    {"blue_bar", "++++++++++", false},
    {"blue_chequer", "+++C++++++", false},
    {"blue_t_pattern", "+++T++++++", false},
    {"blue_barless", "+++c++++++", false},
    {"silver_bar", "++d+++++++", false},
    {"silver_chequer", "++dC++++++", false},
    {"silver_t_pattern", "++dT++++++", false},
    {"silver_barless", "++dc++++++", false},
    {"ash_red_bar", "+A++++++++", false},
    {"ash_red_chequer", "+A+C++++++", false},
    {"ash_red_t_pattern", "+A+T++++++", false},
    {"ash_red_barless", "+A+c++++++", false},
    {"ash_yellow_bar", "+Ad+++++++", false},
    {"ash_yellow_chequer", "+AdC++++++", false},
    {"ash_yellow_t_pattern", "+AdT++++++", false},
    {"ash_yellow_barless", "+Adc++++++", false},
    {"brown_bar", "+b++++++++", false},
    {"brown_chequer", "+b+C++++++", false},
    {"brown_t_pattern", "+b+T++++++", false},
    {"brown_barless", "+b+c++++++", false},
    {"khaki_bar", "+bd+++++++", false},
    {"khaki_chequer", "+bdC++++++", false},
    {"khaki_t_pattern", "+bdT++++++", false},
    {"khaki_barless", "+bdc++++++", false},
    {"black", "++++S+++++", false},
    {"dun", "++d+S+++++", false},
    {"lavender", "+A++S+++++", false},
    {"cream", "+Ad+S+++++", false},
    {"solid_brown", "+b++S+++++", false},
    {"solid_khaki", "+bd+S+++++", false},
    {"red", "+++++e++++", false},
    {"yellow", "++d++e++++", false},
    {"grizzle", "++++++G+++", true},
    {"white_grizzle", "++++++G+++", false},
    {"almond", "M+++++++++", true},
    {"white_almond", "M+++++++++", false},
};
const struct vocabulary studbook_colour_words = VOCABULARY_OF(colours, id);

struct genes studbook_colour_example(int colour)
{
    struct genes genes = genes_wild(SEX_COCK);
    memcpy(genes.from_sire, colours[colour].strand, LOCUS_COUNT);
    if (!colours[colour].one_copy)
        memcpy(genes.from_dam, colours[colour].strand, LOCUS_COUNT);
    return genes;
}

struct looks studbook_colour_looks(int colour)
{
    struct genes genes = studbook_colour_example(colour);
    return looks_of(&genes);
}

// Grizzle counts beside the colour under it. Almond covers that colour.
bool studbook_counts_as(const struct looks *looks, const struct looks *example)
{
    if (example->grizzle_copies)
        return looks->grizzle_copies == example->grizzle_copies;
    if (example->almond_copies || looks->almond_copies)
        return looks->almond_copies == example->almond_copies;
    return looks->colour == example->colour && looks->pattern == example->pattern &&
           looks->dilute == example->dilute;
}

void studbook_fill_examples(struct colour_examples *examples)
{
    for (int colour = 0; colour < STUDBOOK_COLOUR_COUNT; colour++)
        examples->looks[colour] = studbook_colour_looks(colour);
}

word_set studbook_colours_of(const struct looks *looks, const struct colour_examples *examples)
{
    word_set shown = 0;
    for (int colour = 0; colour < STUDBOOK_COLOUR_COUNT; colour++) {
        if (studbook_counts_as(looks, &examples->looks[colour]))
            shown |= word_set_of(colour);
    }
    return shown;
}

void studbook_record(struct loft *loft, const struct bird *bird)
{
    if (!bird->is_cross)
        loft->breeds_owned |= word_set_of(bird->breed);
    struct colour_examples examples;
    studbook_fill_examples(&examples);
    struct looks looks = looks_of(&bird->genes);
    loft->colours_owned |= studbook_colours_of(&looks, &examples);
}

static void review_goals(struct change *change)
{
    const struct loft *loft = &change->loft;
    const struct {
        enum goal_kind goal;
        word_set entries;
        int count;
    } collections[] = {
        {GOAL_FIVE_BREEDS, loft->breeds_caught, 5},
        {GOAL_TWENTY_BREEDS, loft->breeds_owned, 20},
        {GOAL_EVERY_BREED, loft->breeds_owned, BREED_COUNT},
        {GOAL_TEN_COLOURS, loft->colours_owned, 10},
        {GOAL_EVERY_COLOUR, loft->colours_owned, STUDBOOK_COLOUR_COUNT},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(collections); i++) {
        if (word_set_count(collections[i].entries) >= collections[i].count)
            goals_reach(change, collections[i].goal);
    }
}

void studbook_enter(struct change *change, const struct bird *bird)
{
    struct loft *loft = &change->loft;
    word_set breeds_before = loft->breeds_owned, colours_before = loft->colours_owned;
    studbook_record(loft, bird);

    if (loft->breeds_owned != breeds_before)
        change_emit(change, EVENT_NEW_BREED, bird);
    for (int colour = 0; colour < STUDBOOK_COLOUR_COUNT; colour++) {
        if (word_set_has(loft->colours_owned & ~colours_before, colour))
            change_emit(change, EVENT_NEW_COLOUR, bird)->detail = colours[colour].id;
    }
    review_goals(change);
}

void studbook_enter_catch(struct change *change, const struct bird *bird)
{
    struct loft *loft = &change->loft;
    if (!word_set_has(loft->breeds_caught, bird->breed)) {
        loft->breeds_caught |= word_set_of(bird->breed);
        loft->breeds_owned |= word_set_of(bird->breed);
        change_pay(change, "new_breed", dealer_price(bird));
        change_emit(change, EVENT_NEW_BREED, bird)->amount = dealer_price(bird);
    }
    if (bird_breed(bird)->rarity >= RARITY_RARE)
        goals_reach(change, GOAL_CATCH_RARE);
    studbook_enter(change, bird);
}
