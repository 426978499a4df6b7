#include "pace/team.h"

#include "game/birds/traits.h"

// A sign without a word is a flag.
static const struct sign {
    const char *path, *word;
} signs[TRAIT_COUNT] = {
    [TRAIT_ASH_RED] = {"looks.colour", "ash_red"},
    [TRAIT_BROWN] = {"looks.colour", "brown"},
    [TRAIT_DILUTE] = {"looks.dilute"},
    [TRAIT_T_CHECK] = {"looks.pattern", "t_check"},
    [TRAIT_CHECK] = {"looks.pattern", "check"},
    [TRAIT_BARLESS] = {"looks.pattern", "barless"},
    [TRAIT_SPREAD] = {"looks.pattern", "solid"},
    [TRAIT_GRIZZLE] = {"looks.grizzle"},
    [TRAIT_CREST] = {"looks.crested"},
    [TRAIT_GROUSE] = {"looks.feet", "grouse"},
    [TRAIT_SLIPPER] = {"looks.feet", "slipper"},
};

word_set traits_seen_in(const json_t *bird)
{
    word_set seen = 0;
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        const struct sign *sign = &signs[trait];
        if (sign->word ? text_is(bird, sign->path, sign->word) : value_at(bird, sign->path) != NULL)
            seen |= word_set_of(trait);
    }
    return seen;
}

word_set traits_named(const json_t *names)
{
    word_set named = 0;
    for (size_t i = 0; i < json_array_size(names); i++)
        named |=
            word_set_of(vocabulary_find(&trait_words, json_string_value(json_array_get(names, i))));
    return named;
}
