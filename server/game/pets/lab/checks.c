#include "game/pets/lab/checks.h"

#include "game/pets/body/food.h"
#include "game/pets/tasks.h"

#include <math.h>

// Rounding alone, over some thousands of steps, stays far below this.
static const double rounding = 1e-9;

static const double swing_check_deg = 30;

static struct animal usual(enum species_kind species, double temperature_c)
{
    return (struct animal){species, all_species[species].mass_kg, temperature_c};
}

// A day's rest in the warm costs a fixed multiple of the basal rate.
static struct comparison scaling(enum species_kind species)
{
    struct comparison day = experiment_energy((struct animal){species, 1.6, 30}, ACTIVITY_REST, 24);
    double factor = all_species[species].activity_factors[ACTIVITY_REST];
    return (struct comparison){day.simulated / factor, closed_bmr_kj_day(species, 1.6), "kJ/day"};
}

static struct comparison cold_bill(enum species_kind species)
{
    return experiment_energy(usual(species, 10), ACTIVITY_REST, 12);
}

static struct comparison learning(enum species_kind species)
{
    (void)species;
    return experiment_learning(30);
}

static struct comparison swing_period(enum species_kind species)
{
    (void)species;
    double period_s = swing_period_s(swing_of_aviary(swing_check_deg));
    return (struct comparison){period_s, closed_swing_s(0.85, swing_check_deg), "s"};
}

static struct comparison trip(enum species_kind species)
{
    return experiment_trip(usual(species, 20), ACTIVITY_COLLECTING, 1200);
}

static struct comparison ball_distance(enum species_kind species)
{
    (void)species;
    struct ball_experiment result;
    experiment_ball((struct ball){1.2, 0.06}, &result);
    return result.distance;
}

// The clock is read as minutes past the next midnight, so a wrong date fails too.
static struct comparison whole_day(enum species_kind species)
{
    struct conditions conditions = conditions_of(species);
    struct pet pet = life_begin(species, &conditions);
    struct pet before = pet;
    life_advance(&pet, 1440 * 1000);
    return (struct comparison){(pet.day - before.day - 1) * 1440 + pet.minute, before.minute,
                               "min"};
}

// More is served than it has room for, so that some is left in the bowl.
static struct comparison conservation(enum species_kind species)
{
    struct animal animal = usual(species, 18);
    struct conditions conditions = experiment_conditions(animal);
    struct pet pet = life_begin(species, &conditions);
    double expected_kj = pet.energy.reserve_kj;
    FOR_EACH_FOOD (food, pet_species(&pet)) {
        food_serve(&pet, food);
        task_start(&pet, DOING_EATING, false)->food = food;
        task_set_minutes(&pet.task, 6);
        for (int minute = 0; minute < 5; minute++)
            life_step(&pet, &conditions, &(struct spending){0});
        expected_kj +=
            closed_portion_kj(food) - closed_energy_kj(animal, ACTIVITY_EATING, 5.0 / 60);
    }
    experiment_hold(&pet, &conditions, ACTIVITY_REST, 3 * 60);
    expected_kj -= closed_energy_kj(animal, ACTIVITY_REST, 3);

    double found_kj = pet.energy.reserve_kj;
    FOR_EACH_FOOD (food, pet_species(&pet))
        found_kj += food_portions_left(&pet, food) * foods[food].portion_g * foods[food].kj_per_g;
    return (struct comparison){found_kj, expected_kj, "kJ"};
}

#define COLD_BILL                                                                                  \
    {                                                                                              \
        "Cold bill", "Twelve hours of rest at 10 °C, against the bill by formula.", cold_bill      \
    }
#define WHOLE_DAY                                                                                  \
    {                                                                                              \
        "Whole day", "After 1,440 steps its clock shows the same time, a day later.", whole_day    \
    }
#define CONSERVATION                                                                               \
    {                                                                                              \
        "Energy conserved",                                                                        \
            "After a meal and three hours of rest, the reserve and the bowl hold what is left.",   \
            conservation                                                                           \
    }

static const struct {
    const char *name;
    const char *description;
    struct comparison (*run)(enum species_kind species);
} plans[SPECIES_COUNT][CHECKS_PER_SPECIES] = {
    {
        {"BMR scaling",
         "The basal rate of a 1.6 kg bird, from a stepped day, against 78.3 M^0.723.", scaling},
        COLD_BILL,
        {"Learning curve", "Skill after 30 successes, against 100 (1 − (1 − α)^n).", learning},
        {"Swing period", "The period by RK4 from 30°, against the series.", swing_period},
        WHOLE_DAY,
        CONSERVATION,
    },
    {
        {"Kleiber scaling",
         "The basal rate of a 1.6 kg animal, from a stepped day, against 70 M^0.75.", scaling},
        COLD_BILL,
        {"Foraging trip", "A trip of 1.2 km at 20 °C, against COT · M · d plus metabolism.", trip},
        {"Ball's stop", "Where a ball rolled at 1.2 m/s stops, against v² / (2 Crr g).",
         ball_distance},
        WHOLE_DAY,
        CONSERVATION,
    },
};

void checks_run(enum species_kind species, struct check checks[CHECKS_PER_SPECIES])
{
    for (size_t i = 0; i < CHECKS_PER_SPECIES; i++) {
        struct comparison comparison = plans[species][i].run(species);
        double shortfall =
            plans[species][i].run == swing_period ? closed_swing_shortfall(swing_check_deg) : 0;
        struct check *check = &checks[i];
        *check = (struct check){
            .name = plans[species][i].name,
            .description = plans[species][i].description,
            .comparison = comparison,
            .error = fabs(comparison.simulated / comparison.closed_form - 1),
            .tolerance = rounding + shortfall,
        };
        check->passed = check->error <= check->tolerance;
    }
}
