#include "game/pets/foraging.h"

#include "game/pets/learning.h"

#include <string.h>

// A find is worth about 3 G, so a day's searches give 15 G at best.
const struct find finds[FIND_COUNT] = {
    {"leaf", 1, 25},        {"acorn", 2, 25}, {"pinecone", 3, 18}, {"feather", 4, 14},
    {"snail_shell", 5, 10}, {"marble", 7, 5}, {"old_key", 10, 2},  {"locket", 20, 1},
};

const struct vocabulary find_words = VOCABULARY_OF(finds, id);

static const double chance_unskilled = 0.6;

void foraging_search(struct pet *pet, int metres, struct dice *dice)
{
    struct foraging *foraging = &pet->foraging;
    double weights[FIND_COUNT];
    for (size_t i = 0; i < FIND_COUNT; i++)
        weights[i] = finds[i].weight;

    foraging->haul = 0;
    memset(foraging->haul_repeats, 0, sizeof foraging->haul_repeats);
    for (; metres >= METRES_PER_SEARCH && foraging->searches_left > 0;
         metres -= METRES_PER_SEARCH) {
        double skilled = chance_unskilled + (1 - chance_unskilled) * foraging->skill / 100;
        foraging->searches_left--;
        if (dice_chance(dice, skilled * pet->needs[NEED_HAPPINESS] / 100)) {
            size_t find = dice_weighted(dice, weights, FIND_COUNT);
            foraging->haul_repeats[find] += word_set_has(foraging->haul, (int)find);
            foraging->haul |= word_set_of((int)find);
            foraging->haul_coins += finds[find].coins;
        }
        // Whatever it finds, so that its skill does not give the haul away before it is home.
        foraging->skill = learning_after_session(foraging->skill, true);
    }
}

int foraging_times_found(const struct foraging *foraging, int find)
{
    return word_set_has(foraging->haul, find) ? 1 + foraging->haul_repeats[find] : 0;
}

void foraging_come_home(struct foraging *foraging)
{
    foraging->collection |= foraging->haul;
    foraging->basket_coins += foraging->haul_coins;
    foraging->haul_coins = 0;
}
