#include "game/pets/lab/sandbox.h"

#include "game/pets/body/food.h"
#include "game/pets/body/water.h"
#include "game/pets/keeping.h"
#include "game/pets/learning.h"
#include "game/pets/tasks.h"

#include <math.h>

enum {
    FIRST_VISIT_MINUTE = 8 * 60 + 30,
    VISITING_MINUTES = 12 * 60,
    EXERCISE_MINUTE = 9 * 60,
    TRIP_MINUTE = 13 * 60
};

static const char *const diets[DIET_COUNT] = {"balanced", "seeds", "pellets", "fruit", "insects"};
const struct vocabulary diet_words = VOCABULARY(diets);

// The foods are served in turn.
static const struct menu {
    int count;
    enum food foods[5];
} menus[SPECIES_COUNT][DIET_COUNT] = {
    [SPECIES_MACAW][DIET_BALANCED] = {4, {FOOD_PELLETS, FOOD_FRUIT, FOOD_SEEDS, FOOD_PELLETS}},
    [SPECIES_MACAW][DIET_SEEDS] = {1, {FOOD_SEEDS}},
    [SPECIES_MACAW][DIET_PELLETS] = {1, {FOOD_PELLETS}},
    [SPECIES_MACAW][DIET_FRUIT] = {1, {FOOD_FRUIT}},
    [SPECIES_HEDGEHOG][DIET_BALANCED] = {5,
                                         {FOOD_BEETLES, FOOD_RASPBERRIES, FOOD_MEALWORMS,
                                          FOOD_BEETLES, FOOD_APPLE}},
    [SPECIES_HEDGEHOG][DIET_FRUIT] = {2, {FOOD_RASPBERRIES, FOOD_APPLE}},
    [SPECIES_HEDGEHOG][DIET_INSECTS] = {2, {FOOD_MEALWORMS, FOOD_BEETLES}},
};

struct keeper {
    const struct routine *routine;
    int portions_served;
    bool owes_company;
};

bool sandbox_has_diet(enum species_kind species, enum diet diet)
{
    return menus[species][diet].count > 0;
}

// For something that is done so many times a day, at even intervals.
static bool is_due(const struct pet *pet, int times)
{
    int since = pet->minute - FIRST_VISIT_MINUTE;
    return since >= 0 && since < VISITING_MINUTES && since * times % VISITING_MINUTES < times;
}

static void start_exercise(struct pet *pet, int minutes)
{
    if (pet->species == SPECIES_MACAW)
        task_start(pet, DOING_FLYING, true);
    else
        habits_start_game(pet, true);
    task_set_minutes(&pet->task, minutes);
}

static void tend(struct keeper *keeper, struct pet *pet)
{
    const struct routine *routine = keeper->routine;
    const struct menu *menu = &menus[pet->species][routine->diet];
    if (is_due(pet, routine->portions))
        food_serve(pet, menu->foods[keeper->portions_served++ % menu->count]);
    if (is_due(pet, routine->visits)) {
        water_refresh(pet);
        keeping_clean(pet);
        keeper->owes_company = true;
    }

    if (pet->minute == EXERCISE_MINUTE && routine->exercise_minutes > 0) {
        start_exercise(pet, routine->exercise_minutes);
    } else if (pet->minute == TRIP_MINUTE && routine->trip_m > 0) {
        task_start_trip(pet, routine->trip_m);
    } else if (keeper->owes_company && pet->task.doing == DOING_IDLING) {
        task_start(pet, DOING_CUDDLING, true);
        keeper->owes_company = false;
    }
}

static void live_minute(struct sandbox_result *result, struct pet *pet,
                        const struct conditions *conditions)
{
    struct task task = pet->task;
    double before_kj = result->spending.activities[task.activity];
    life_step(pet, conditions, &result->spending);
    if (task.with_keeper || task.doing == DOING_EXPLORING)
        result->routine_kj[task.activity] += result->spending.activities[task.activity] - before_kj;
}

static void take_sample(struct sandbox_result *result, const struct pet *pet,
                        const struct weather *weather)
{
    result->temperatures_c[result->sample_count] = weather_air(weather, pet).temperature_c;
    for (int need = 0; need < NEED_COUNT; need++)
        result->needs[need][result->sample_count] = pet->needs[need];
    result->sample_count++;
}

bool sandbox_run(enum species_kind species, const struct routine *routine,
                 const struct sandbox_observer *observer, struct sandbox_result *result,
                 struct refusal *refusal)
{
    if (!sandbox_has_diet(species, routine->diet))
        return refuse(refusal, "bad_argument", "A %s cannot live on %s.", all_species[species].id,
                      diets[routine->diet]);
    if (species == SPECIES_MACAW && routine->trip_m > 0)
        return refuse(refusal, "bad_argument",
                      "A macaw makes no trips on foot, so \"trip_m\" must be 0.");

    struct conditions conditions = {
        .body = body_of(&all_species[species], routine->mass_kg),
        .weather = {routine->temperature_c, routine->night_drop_c, .has_spells = false},
    };
    struct pet pet = life_begin(species, &conditions);
    pet.minute -= pet.minute % 60;
    *result = (struct sandbox_result){.body = conditions.body, .start_minute = pet.minute};

    struct keeper keeper = {.routine = routine};
    int32_t task_seen = 0;
    for (int minute = 0; minute < routine->days * PET_DAY_MINUTES; minute++) {
        bool is_sampled = minute % SANDBOX_SAMPLE_MINUTES == 0;
        if (is_sampled)
            take_sample(result, &pet, &conditions.weather);
        tend(&keeper, &pet);
        if (observer && (is_sampled || pet.task.number != task_seen))
            observer->see(observer->context, minute, &pet,
                          weather_air(&conditions.weather, &pet).temperature_c);
        task_seen = pet.task.number;
        live_minute(result, &pet, &conditions);
    }
    take_sample(result, &pet, &conditions.weather);
    result->energy = pet.energy;
    return true;
}

bool sandbox_session_succeeds(int session, double stamina)
{
    double chance = learning_success_chance(stamina);
    return round(session * chance) > round((session - 1) * chance);
}

void sandbox_train(int sessions, double stamina, double hours_between, double *skills)
{
    double retained = pow(learning_retention_per_minute, hours_between * 60);
    skills[0] = 0;
    for (int session = 1; session <= sessions; session++) {
        bool succeeded = sandbox_session_succeeds(session, stamina);
        skills[session] = learning_after_session(skills[session - 1] * retained, succeeded);
    }
}
