#include "game/pets/body/needs.h"

#include "game/pets/body/food.h"
#include "game/pets/body/water.h"
#include "game/pets/tasks.h"

static const struct {
    double fun_alone;    // the share of a task's fun that it has without its keeper
    double decay_asleep; // the share of the usual decay
    double discomfort_per_degree;
    double health_rate, love_rate; // the share of the way to the target in a minute
    double love_unadorned, love_per_accessory;
    double happiness_per_decoration;
} rule = {
    .fun_alone = 0.02,
    .decay_asleep = 0.3,
    .discomfort_per_degree = 8,
    .health_rate = 1.0 / 360,
    .love_rate = 1.0 / 30,
    .love_unadorned = 28,
    .love_per_accessory = 14,
    .happiness_per_decoration = 2,
};

static const double stamina_per_minute[ACTIVITY_COUNT] = {
    [ACTIVITY_SLEEP] = 0.3,       [ACTIVITY_REST] = 1.5,    [ACTIVITY_PERCHING] = -0.1,
    [ACTIVITY_IDLE] = -0.1,       [ACTIVITY_EATING] = -0.1, [ACTIVITY_SOCIAL] = -0.2,
    [ACTIVITY_TRAINING] = -1.6,   [ACTIVITY_PLAY] = -0.8,   [ACTIVITY_FLYING] = -2.5,
    [ACTIVITY_COLLECTING] = -0.6,
};

static double within_range(double level)
{
    if (level < 0)
        return 0;
    return level > 100 ? 100 : level;
}

static double weighted_mean(const double *needs, const double *weights)
{
    double mean = 0;
    for (int need = 0; need < NEED_COUNT; need++)
        mean += needs[need] * weights[need];
    return mean;
}

static void relax(double *level, double target, double rate)
{
    *level = within_range(*level + (target - *level) * rate);
}

static void feel_task(struct pet *pet)
{
    const struct task *task = &pet->task;
    const struct doing_facts *doing = &doings[task->doing];
    double *needs = pet->needs;
    needs[NEED_STAMINA] += stamina_per_minute[task->activity];
    needs[NEED_FUN] += doing->fun_per_minute * (task->with_keeper ? 1 : rule.fun_alone);
    needs[NEED_SOCIAL] += task->with_keeper ? doing->social_per_minute : 0;

    double decay = task->activity == ACTIVITY_SLEEP ? rule.decay_asleep : 1;
    for (int need = 0; need < NEED_COUNT; need++)
        needs[need] = within_range(needs[need] - pet_species(pet)->decay_per_minute[need] * decay);
}

void needs_live_minute(struct pet *pet)
{
    const struct species *species = pet_species(pet);
    double *needs = pet->needs;
    feel_task(pet);

    // The macaw has only decorations in use, and the hedgehog only accessories.
    int adornments = word_set_count(pet->in_use);
    double bonus = pet->woken_minutes ? -WOKEN_GRUMPINESS : 0;
    if (species_has_need(species, NEED_LOVE))
        relax(&needs[NEED_LOVE], rule.love_unadorned + rule.love_per_accessory * adornments,
              rule.love_rate);
    else
        bonus += rule.happiness_per_decoration * adornments;

    relax(&needs[NEED_HEALTH], weighted_mean(needs, species->health_weights), rule.health_rate);
    relax(&needs[NEED_HAPPINESS], weighted_mean(needs, species->happiness_weights) + bonus,
          species->happiness_rate);
}

static double comfort(const struct species *species, double temperature_c)
{
    double too_cold = species->comfortable_from_c - temperature_c;
    double too_hot = temperature_c - species->comfortable_to_c;
    return within_range(100 -
                        rule.discomfort_per_degree * (too_cold > too_hot ? too_cold : too_hot));
}

void needs_refresh(struct pet *pet, const struct body *body, double temperature_c)
{
    pet->needs[NEED_SATIETY] = within_range(100 * pet->energy.reserve_kj / body->reserve_max_kj);
    pet->needs[NEED_COMFORT] = comfort(body->species, temperature_c);
    pet->needs[NEED_DIET] = within_range(food_diet_balance(pet));
}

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
