#include "cli/experiment_file.h"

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

// No experiment lasts more than 10,000 hours, which at 0.35 m/s is 12,600 km.
static const struct parameter parameters[PARAMETERS_MAX] = {
    [EXPERIMENT] = {WORD("experiment", experiment_words)},
    [SPECIES] = {WORD("species", species_words), .optional = true},
    [MASS] = {NUMBER("mass_kg", 0.001, 1000), .optional = true},
    [TEMPERATURE] = {NUMBER("temperature_c", -60, 60), .optional = true},
    [ACTIVITY] = {WORD("activity", activity_words), .optional = true},
    [HOURS] = {NUMBER("hours", 0, 10000), .optional = true},
    [DISTANCE] = {NUMBER("distance_m", 0, 12600000), .optional = true},
    [SUCCESSES] = {WHOLE("successes", 0, 1000000), .optional = true},
    [LENGTH] = {NUMBER("length_m", 0.01, 100), .optional = true},
    [AMPLITUDE] = {NUMBER("amplitude_deg", 0.001, 179), .optional = true},
    [SPEED] = {NUMBER("speed_m_s", 0, 100), .optional = true},
    [RESISTANCE] = {NUMBER("rolling_resistance", 0.001, 1), .optional = true},
};

static bool run_on_animal(const struct argument *given, struct comparison *result,
                          struct refusal *refusal)
{
    const struct species *species = &all_species[given[SPECIES].word];
    enum activity activity = (enum activity)given[ACTIVITY].word;
    if (species->activity_factors[activity] == 0)
        return refuse(refusal, "bad_argument",
                      "A %s has no activity \"%s\". `loftd lab --help` lists its own.", species->id,
                      vocabulary_word(&activity_words, activity));

    struct animal animal = {
        .species = (enum species_kind)given[SPECIES].word,
        .mass_kg = given[MASS].given ? given[MASS].number : species->mass_kg,
        .temperature_c = given[TEMPERATURE].number,
    };
    *result = given[EXPERIMENT].word == ENERGY
                  ? experiment_energy(animal, activity, given[HOURS].number)
                  : experiment_trip(animal, activity, given[DISTANCE].number);
    return true;
}

static bool run(const struct argument *given, struct comparison *result, struct refusal *refusal)
{
    struct ball_experiment rolled;
    switch (given[EXPERIMENT].word) {
    case LEARNING:
        *result = experiment_learning(given[SUCCESSES].whole);
        return true;
    case SWING:
        *result = experiment_swing(given[LENGTH].number, given[AMPLITUDE].number);
        return true;
    case BALL:
        experiment_ball((struct ball){given[SPEED].number, given[RESISTANCE].number}, &rolled);
        *result = rolled.distance;
        return true;
    default:
        return run_on_animal(given, result, refusal);
    }
}

bool experiment_file_run(const char *text, size_t length, struct comparison *result,
                         struct refusal *refusal)
{
    cJSON *file;
    struct argument given[PARAMETERS_MAX];
    if (!json_read_object(text, length, &file, refusal) ||
        !arguments_read(file, (const char *[]){NULL}, parameters, given, refusal))
        return false;

    int experiment = given[EXPERIMENT].word;
    for (int member = 0; member < PARAMETERS_MAX; member++) {
        if (word_set_has(experiments[experiment].needs, member) && !given[member].given)
            return refuse(refusal, "bad_argument", "The %s experiment needs \"%s\".",
                          experiments[experiment].name, parameters[member].name);
    }
    return run(given, result, refusal);
}
