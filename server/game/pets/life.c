#include "game/pets/life.h"

#include "game/pets/body/food.h"
#include "game/pets/body/needs.h"
#include "game/pets/body/water.h"
#include "game/pets/foraging.h"
#include "game/pets/learning.h"
#include "game/pets/tasks.h"

static const struct {
    int minute;
    double reserve_share;
    double needs[NEED_COUNT];
} start = {
    .minute = 8 * 60 + 1,
    .reserve_share = 0.8,
    .needs = {[NEED_WATER] = 80,
              [NEED_STAMINA] = 100,
              [NEED_FUN] = 60,
              [NEED_SOCIAL] = 55,
              [NEED_HYGIENE] = 90,
              [NEED_LOVE] = 28,
              [NEED_HEALTH] = 90,
              [NEED_HAPPINESS] = 72},
};

struct conditions conditions_of(enum species_kind kind)
{
    const struct species *species = &all_species[kind];
    return (struct conditions){
        .body = body_of(species, species->mass_kg),
        .weather = {species->afternoon_c, species->night_drop_c, .has_spells = true},
    };
}

void life_settle(struct pet *pet, const struct conditions *conditions)
{
    needs_refresh(pet, &conditions->body, weather_air(&conditions->weather, pet).temperature_c);
}

static void begin_day(struct pet *pet)
{
    pet->day++;
    pet->performed_today = 0;
    pet->foraging.searches_left = SEARCHES_PER_DAY;
}

struct pet life_begin(enum species_kind kind, const struct conditions *conditions)
{
    struct pet pet = {.species = kind, .minute = start.minute};
    begin_day(&pet);
    pet.energy.reserve_kj = start.reserve_share * conditions->body.reserve_max_kj;
    for (int need = 0; need < NEED_COUNT; need++)
        pet.needs[need] = start.needs[need];
    const struct species *species = pet_species(&pet);
    FOR_EACH_FOOD (food, species)
        pet.diet[food - species->first_food] = foods[food].ideal_share;

    water_refresh(&pet);
    task_start(&pet, DOING_IDLING, false);
    life_settle(&pet, conditions);
    return pet;
}

// A trip that ends within the minute leaves the rest of it for leisure.
static double cost_of_minute(const struct pet *pet, const struct body *body, double temperature_c,
                             struct spending *spending)
{
    double metres = task_metres(&pet->task);
    double minutes = metres > 0 ? metres / walking_metres_per_minute : 1;
    double kj = metabolism_spend(
        body, (struct effort){pet->task.activity, temperature_c, minutes, metres}, spending);
    if (minutes < 1)
        kj += metabolism_spend(
            body, (struct effort){body->species->at_leisure, temperature_c, 1 - minutes, 0},
            spending);
    return kj;
}

static void pay(struct energy *energy, double kj)
{
    double covered = kj < energy->reserve_kj ? kj : energy->reserve_kj;
    energy->spent_kj += kj;
    energy->unmet_kj += kj - covered;
    energy->reserve_kj -= covered;
}

static void forget_a_little(struct pet *pet)
{
    for (int trick = 0; trick < TRICK_COUNT; trick++)
        pet->skills[trick] *= learning_retention_per_minute;
    pet->foraging.skill *= learning_retention_per_minute;
}

static void move_clock_on(struct pet *pet)
{
    pet->minute = (pet->minute + 1) % PET_DAY_MINUTES;
    if (pet->minute == 0)
        begin_day(pet);
    if (pet->woken_minutes > 0)
        pet->woken_minutes--;
    if (pet->task.minutes_left > 0)
        pet->task.minutes_left--;
}

void life_step(struct pet *pet, const struct conditions *conditions, struct spending *spending)
{
    const struct body *body = &conditions->body;
    double temperature_c = weather_air(&conditions->weather, pet).temperature_c;
    pay(&pet->energy, cost_of_minute(pet, body, temperature_c, spending));
    if (pet->task.doing == DOING_EATING)
        food_eat(pet, body, pet->task.food);
    water_turn_over(pet, body, temperature_c);
    needs_refresh(pet, body, temperature_c);
    needs_live_minute(pet);
    forget_a_little(pet);

    move_clock_on(pet);
    if (pet->task.minutes_left > 0)
        return;
    if (pet->task.doing == DOING_EXPLORING)
        foraging_come_home(&pet->foraging);
    habits_choose(pet);
}

void life_advance(struct pet *pet, int64_t now_ms)
{
    struct conditions conditions = conditions_of(pet->species);
    struct spending spending = {0};
    for (; pet->accounted_ms + PET_STEP_MS <= now_ms; pet->accounted_ms += PET_STEP_MS)
        life_step(pet, &conditions, &spending);
}
