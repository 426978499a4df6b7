#include "cli/input.h"

#include "protocol/arguments.h"
#include "protocol/json_reading.h"

enum member {
    EXPERIMENT,
    SPECIES,
    MASS,
    TEMPERATURE,
    ACTIVITY,
    HOURS,
    DISTANCE,
    SUCCESSES,
    LENGTH,
    AMPLITUDE,
    SPEED,
    RESISTANCE,
};

enum experiment { ENERGY, TRIP, LEARNING, SWING, BALL };

#define NEEDS(member) (1U << (member))
#define NEEDS_ANIMAL (NEEDS(SPECIES) | NEEDS(TEMPERATURE) | NEEDS(ACTIVITY))

static const struct {
    const char *name;
    word_set needs;
} experiments[] = {
    [ENERGY] = {"energy", NEEDS_ANIMAL | NEEDS(HOURS)},
    [TRIP] = {"trip", NEEDS_ANIMAL | NEEDS(DISTANCE)},
    [LEARNING] = {"learning", NEEDS(SUCCESSES)},
    [SWING] = {"swing", NEEDS(LENGTH) | NEEDS(AMPLITUDE)},
    [BALL] = {"ball", NEEDS(SPEED) | NEEDS(RESISTANCE)},
};
static const struct vocabulary experiment_words = VOCABULARY_OF(experiments, name);

struct settings {
    enum experiment experiment;
    enum species_kind species;
    enum activity activity;
    int successes;
    double mass_kg, temperature_c, hours, distance_m;
    double length_m, amplitude_deg, speed_m_s, rolling_resistance;

    bool has_species, has_activity, has_successes;
    bool has_mass_kg, has_temperature_c, has_hours, has_distance_m;
    bool has_length_m, has_amplitude_deg, has_speed_m_s, has_rolling_resistance;
};

// No experiment lasts more than 10,000 hours, which at 0.35 m/s is 12,600 km.
static const struct parameter parameters[] = {
    [EXPERIMENT] = {REQUIRED(struct settings, experiment), WORD(experiment_words)},
    [SPECIES] = {OPTIONAL(struct settings, species), WORD(species_words)},
    [MASS] = {OPTIONAL(struct settings, mass_kg), NUMBER(0.001, 1000)},
    [TEMPERATURE] = {OPTIONAL(struct settings, temperature_c), NUMBER(-60, 60)},
    [ACTIVITY] = {OPTIONAL(struct settings, activity), WORD(activity_words)},
    [HOURS] = {OPTIONAL(struct settings, hours), NUMBER(0, 10000)},
    [DISTANCE] = {OPTIONAL(struct settings, distance_m), NUMBER(0, 12600000)},
    [SUCCESSES] = {OPTIONAL(struct settings, successes), WHOLE(0, 1000000)},
    [LENGTH] = {OPTIONAL(struct settings, length_m), NUMBER(0.01, 100)},
    [AMPLITUDE] = {OPTIONAL(struct settings, amplitude_deg), NUMBER(0.001, 179)},
    [SPEED] = {OPTIONAL(struct settings, speed_m_s), NUMBER(0, 100)},
    [RESISTANCE] = {OPTIONAL(struct settings, rolling_resistance), NUMBER(0.001, 1)},
};

static bool run_on_animal(const struct settings *given, struct comparison *result,
                          struct refusal *refusal)
{
    const struct species *species = &all_species[given->species];
    enum activity activity = given->activity;
    if (species->activity_factors[activity] == 0)
        return refuse(refusal, "bad_argument",
                      "A %s has no activity \"%s\". `loftd lab --help` lists its own.", species->id,
                      vocabulary_word(&activity_words, activity));

    struct animal animal = {
        .species = given->species,
        .mass_kg = given->has_mass_kg ? given->mass_kg : species->mass_kg,
        .temperature_c = given->temperature_c,
    };
    *result = given->experiment == ENERGY ? experiment_energy(animal, activity, given->hours)
                                          : experiment_trip(animal, activity, given->distance_m);
    return true;
}

static bool run(const struct settings *given, struct comparison *result, struct refusal *refusal)
{
    struct ball_experiment rolled;
    switch (given->experiment) {
    case LEARNING:
        *result = experiment_learning(given->successes);
        return true;
    case SWING:
        *result = experiment_swing(given->length_m, given->amplitude_deg);
        return true;
    case BALL:
        experiment_ball((struct ball){given->speed_m_s, given->rolling_resistance}, &rolled);
        *result = rolled.distance;
        return true;
    default:
        return run_on_animal(given, result, refusal);
    }
}

bool experiment_file_run(const char *text, size_t length, struct comparison *result,
                         struct refusal *refusal)
{
    static const struct parameters all = PARAMETERS(parameters, struct settings);
    cJSON *file;
    if (!json_read_object(text, length, &file, refusal))
        return false;
    const struct settings *given = arguments_read(file, (const char *[]){NULL}, &all, refusal);
    if (!given)
        return false;

    for (int member = 0; member < (int)all.count; member++) {
        if (word_set_has(experiments[given->experiment].needs, member) &&
            !argument_is_given(&parameters[member], given))
            return refuse(refusal, "bad_argument", "The %s experiment needs \"%s\".",
                          experiments[given->experiment].name, parameters[member].name);
    }
    return run(given, result, refusal);
}
