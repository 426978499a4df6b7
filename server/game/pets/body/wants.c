#include "game/pets/body/wants.h"

#include "game/pets/body/food.h"
#include "game/pets/body/water.h"

static const struct {
    double from;
    const char *word;
} moods[] = {{85, "delighted"}, {67, "happy"}, {45, "wistful"}, {0, "glum"}};

// Below this, hunger or thirst is no longer an ordinary wish.
enum { DISTRESS_BELOW = 20 };

// In order of how pressing they are.
static const struct {
    enum need need;
    double below;
    const char *word;
} rules[] = {
    {NEED_SATIETY, 65, "food"},     {NEED_WATER, 55, "water"},    {NEED_COMFORT, 80, "warmth"},
    {NEED_STAMINA, 25, "rest"},     {NEED_SOCIAL, 65, "company"}, {NEED_FUN, 65, "play"},
    {NEED_HYGIENE, 65, "cleaning"}, {NEED_DIET, 70, "variety"},   {NEED_LOVE, 35, "finery"},
};

const char *pet_mood(const struct pet *pet)
{
    size_t i = 0;
    while (pet->needs[NEED_HAPPINESS] < moods[i].from && i + 1 < ARRAY_LENGTH(moods))
        i++;
    return moods[i].word;
}

static bool can_help_itself(const struct pet *pet, enum need need)
{
    enum food food;
    if (need == NEED_SATIETY)
        return food_choose(pet, &food);
    return need == NEED_WATER && (water_would_drink(pet) || pet->task.doing == DOING_DRINKING);
}

static bool is_desperate(const struct pet *pet, enum need need)
{
    return pet->needs[need] < DISTRESS_BELOW && !can_help_itself(pet, need);
}

const char *pet_distress(const struct pet *pet)
{
    if (is_desperate(pet, NEED_SATIETY))
        return "starving";
    return is_desperate(pet, NEED_WATER) ? "parched" : NULL;
}

size_t pet_wants(const struct pet *pet, double temperature_c, const char *wants[NEED_COUNT])
{
    const struct species *species = pet_species(pet);
    size_t count = 0;
    for (size_t i = 0; i < ARRAY_LENGTH(rules); i++) {
        enum need need = rules[i].need;
        if (!species_has_need(species, need) || pet->needs[need] >= rules[i].below ||
            can_help_itself(pet, need))
            continue;
        bool too_hot = need == NEED_COMFORT && temperature_c > species->comfortable_to_c;
        wants[count++] = too_hot ? "cooling" : rules[i].word;
    }
    return count;
}
