#include "game/economy/decorations.h"

#include "game/economy/goals.h"

const struct decoration decorations[DECORATION_COUNT] = {
    {"flower_boxes", "Flower boxes", 120, false, "Geraniums for the front of the loft."},
    {"bunting", "Bunting", 200, false, "Every day is race day."},
    {"bird_bath", "Bird bath", 400, false, "Stone, shallow and never short of visitors."},
    {"weathervane", "Weathervane", 800, false, "So that the whole town knows whose roof this is."},
    {"lanterns", "Lanterns", 1500, false, "A warm light to come home to."},
    {"sage_paint", "Sage paint", 600, true, "The loft in a soft garden green."},
    {"rose_paint", "Rose paint", 600, true, "The loft in the pink of a pigeon's foot."},
    {"sky_paint", "Sky paint", 600, true, "The loft in the blue of a good flying day."},
    {"dovecote", "Dovecote", 5000, false, "A little tower, in the old style."},
    {"statue", "Statue", 15000, false, "A pigeon on a plinth, for once by invitation."},
};
const struct vocabulary decoration_words = VOCABULARY_OF(decorations, id);

static void put_up(struct loft *loft, int decoration)
{
    for (int other = 0; other < DECORATION_COUNT; other++) {
        if (decorations[decoration].is_paint && decorations[other].is_paint)
            loft->on_show &= ~word_set_of(other);
    }
    loft->on_show |= word_set_of(decoration);
}

void decorations_add(struct change *change, int decoration)
{
    change->loft.decorations |= word_set_of(decoration);
    put_up(&change->loft, decoration);
    goals_reach(change, GOAL_DECORATE);
}

bool decorations_show(struct change *change, int decoration, bool on)
{
    struct loft *loft = &change->loft;
    if (!word_set_has(loft->decorations, decoration))
        return refuse(&change->refusal, "not_owned", "You do not have that yet: %s is in the shop.",
                      decorations[decoration].name);
    if (on)
        put_up(loft, decoration);
    else
        loft->on_show &= ~word_set_of(decoration);
    return true;
}

const char *decorations_paint(word_set on_show)
{
    for (int decoration = 0; decoration < DECORATION_COUNT; decoration++) {
        if (decorations[decoration].is_paint && word_set_has(on_show, decoration))
            return decorations[decoration].id;
    }
    return NULL;
}
