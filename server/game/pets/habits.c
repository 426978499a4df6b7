
#include "game/pets/body/food.h"
#include "game/pets/body/water.h"
#include "game/pets/tasks.h"

static const struct {
    double hungry_below, tempted_below, full_from; // satiety
    double weary_below;                            // stamina
    int minutes_between_habits;
    double swing_deg, ball_m_s;
} rule = {
    .hungry_below = 70,
    .tempted_below = 90,
    .full_from = 98,
    .weary_below = 20,
    .minutes_between_habits = 40,
    .swing_deg = 18,
    .ball_m_s = 0.7,
};

// Taken in turn through the day.
static const enum doing habits[SPECIES_COUNT][4] = {
    [SPECIES_MACAW] = {DOING_TOYING, DOING_FLYING, DOING_RESTING, DOING_SWINGING},
    [SPECIES_HEDGEHOG] = {DOING_SNUFFLING, DOING_CHASING, DOING_RESTING, DOING_SNUFFLING},
};

static bool is_past_bedtime(const struct pet *pet)
{
    const struct species *species = pet_species(pet);
    return pet->minute >= species->bedtime_minute || pet->minute < species->waking_minute;
}

static void carry_on(struct pet *pet, enum doing doing)
{
    if (pet->task.doing != doing)
        task_start(pet, doing, false);
}

void habits_start_game(struct pet *pet, bool with_keeper)
{
    if (pet->species == SPECIES_MACAW)
        task_start_swing(pet, rule.swing_deg, with_keeper);
    else
        task_start_chase(pet, ITEM_BALL, rule.ball_m_s, with_keeper);
}

static void amuse_itself(struct pet *pet)
{
    size_t turn = (size_t)(pet->minute / rule.minutes_between_habits) % ARRAY_LENGTH(habits[0]);
    enum doing habit = habits[pet->species][turn];
    if (habit == DOING_SWINGING || habit == DOING_CHASING)
        habits_start_game(pet, false);
    else
        task_start(pet, habit, false);
}

void habits_choose(struct pet *pet)
{
    double eats_below = pet->task.doing == DOING_EATING ? rule.full_from : rule.hungry_below;
    enum food food;

    if (is_past_bedtime(pet) && pet->woken_minutes == 0) {
        carry_on(pet, DOING_SLEEPING);
    } else if (pet->needs[NEED_SATIETY] < eats_below && food_choose(pet, &food)) {
        carry_on(pet, DOING_EATING);
        pet->task.food = food;
    } else if (water_would_drink(pet)) {
        task_start(pet, DOING_DRINKING, false);
        water_drink(pet);
    } else if (pet->needs[NEED_STAMINA] < rule.weary_below) {
        task_start(pet, DOING_RESTING, false);
    } else if (pet->minute % rule.minutes_between_habits == 0) {
        amuse_itself(pet);
    } else {
        carry_on(pet, DOING_IDLING);
    }
}

void habits_notice_food(struct pet *pet, enum food food)
{
    const struct task *task = &pet->task;
    bool free = task->doing != DOING_SLEEPING && !task->with_keeper;
    if (free && pet->needs[NEED_SATIETY] < rule.tempted_below) {
        carry_on(pet, DOING_EATING);
        pet->task.food = food;
    }
}
