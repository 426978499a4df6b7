#include "game/pets/lab/experiments.h"

#include "game/pets/learning.h"
#include "game/pets/tasks.h"

struct conditions experiment_conditions(struct animal animal)
{
    return (struct conditions){
        .body = body_of(&all_species[animal.species], animal.mass_kg),
        .weather.afternoon_c = animal.temperature_c,
    };
}

static void step_times(struct pet *pet, const struct conditions *conditions, int steps)
{
    struct spending spending = {0};
    for (int step = 0; step < steps; step++)
        life_step(pet, conditions, &spending);
}

void experiment_hold(struct pet *pet, const struct conditions *conditions, enum activity activity,
                     int minutes)
{
    task_set_minutes(task_start(pet, DOING_IDLING, true), minutes + 1);
    pet->task.activity = activity;
    step_times(pet, conditions, minutes);
}

// What the pet has spent in whole steps, and a last step that is cut short.
static double spent_with(const struct pet *pet, const struct conditions *conditions,
                         struct effort last)
{
    return pet->energy.spent_kj + metabolism_spend(&conditions->body, last, &(struct spending){0});
}

struct comparison experiment_energy(struct animal animal, enum activity activity, double hours)
{
    struct conditions conditions = experiment_conditions(animal);
    struct pet pet = life_begin(animal.species, &conditions);
    int steps = (int)(hours * 60);
    experiment_hold(&pet, &conditions, activity, steps);

    struct effort last = {activity, animal.temperature_c, hours * 60 - steps, 0};
    return (struct comparison){spent_with(&pet, &conditions, last),
                               closed_energy_kj(animal, activity, hours), "kJ"};
}

struct comparison experiment_trip(struct animal animal, enum activity activity, double metres)
{
    struct conditions conditions = experiment_conditions(animal);
    struct pet pet = life_begin(animal.species, &conditions);
    task_start_trip(&pet, metres);
    pet.task.activity = activity;
    step_times(&pet, &conditions, pet.task.minutes - 1);

    double left = task_metres(&pet.task);
    struct effort last = {activity, animal.temperature_c, left / walking_metres_per_minute, left};
    return (struct comparison){spent_with(&pet, &conditions, last),
                               closed_trip_kj(animal, activity, metres), "kJ"};
}

struct comparison experiment_learning(int successes)
{
    double skill = 0;
    for (int session = 0; session < successes; session++)
        skill = learning_after_session(skill, true);
    return (struct comparison){skill, closed_skill(successes), "skill"};
}

struct comparison experiment_swing(double length_m, double amplitude_deg)
{
    double period_s = swing_period_s((struct swing){length_m, amplitude_deg, 0});
    return (struct comparison){period_s, closed_swing_s(length_m, amplitude_deg), "s"};
}

void experiment_ball(struct ball ball, struct ball_experiment *result)
{
    struct roll roll = ball_roll(ball, &result->trace);
    result->distance = (struct comparison){
        roll.metres, closed_ball_m(ball.speed_m_s, ball.rolling_resistance), "m"};
    result->time = (struct comparison){roll.seconds,
                                       closed_ball_s(ball.speed_m_s, ball.rolling_resistance), "s"};
}
