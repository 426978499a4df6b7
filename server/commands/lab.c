// The Lab's queries. Their ranges keep each to a fraction of a millisecond of the loop's time.

#include "views/lab.h"
#include "commands/handlers.h"
#include "game/pets/lab/scenarios.h"
#include "game/pets/learning.h"
#include "game/pets/play.h"
#include "game/pets/tasks.h"
#include "views/fields.h"
#include "views/lab_timeline.h"

#include <assert.h>

static_assert((int)LAB_DAY_DAYS_MAX <= SANDBOX_DAYS_MAX, "the sandbox has room for each day");

static void put_routine(cJSON *object, const struct routine *routine)
{
    json_put_number(object, "mass_kg", routine->mass_kg);
    json_put_number(object, "temperature_c", routine->temperature_c);
    json_put_number(object, "night_drop_c", routine->night_drop_c);
    put_word(object, "diet", &diet_words, routine->diet);
    json_put_integer(object, "portions", routine->portions);
    json_put_integer(object, "exercise_minutes", routine->exercise_minutes);
    json_put_integer(object, "trip_m", routine->trip_m);
    json_put_integer(object, "visits", routine->visits);
    json_put_integer(object, "days", routine->days);
}

bool handle_lab_open(struct call *call, const struct lab_open_args *args)
{
    enum species_kind species = args->species;
    call->result = cJSON_CreateObject();
    cJSON *diets = json_put_array(call->result, "diets");
    for (enum diet diet = 0; diet < DIET_COUNT; diet++) {
        if (sandbox_has_diet(species, diet))
            json_append_constant(diets, vocabulary_word(&diet_words, diet));
    }

    cJSON *list = json_put_array(call->result, "scenarios");
    for (size_t i = 0; i < SCENARIOS_PER_SPECIES; i++) {
        const struct scenario *scenario = &scenarios[species][i];
        cJSON *object = json_append_object(list);
        json_put_constant(object, "name", scenario->name);
        json_put_constant(object, "description", scenario->description);
        put_routine(json_put_object(object, "settings"), &scenario->routine);
    }

    struct pet playing = {.species = species};
    struct trace trace;
    habits_start_game(&playing, false);
    if (!play_trace(&playing, &trace, &call->change->refusal))
        return false;
    json_put(call->result, "trace", trace_json(&trace));
    return true;
}

static void put_kj(cJSON *object, const char *key, double kj)
{
    json_put(object, key, json_rounded(kj, 1));
}

static void put_metabolism(cJSON *object, const struct body *body, double temperature_c)
{
    enum { POINTS = LAB_DAY_TEMPERATURE_C_MAX - LAB_DAY_TEMPERATURE_C_MIN + 1 };
    double temperatures[POINTS], rates[POINTS];
    for (int i = 0; i < POINTS; i++) {
        temperatures[i] = LAB_DAY_TEMPERATURE_C_MIN + i;
        rates[i] = body->bmr_kj_day + metabolism_cold_kj_day(body, temperatures[i]);
    }
    json_put(object, "temperature_c", numbers_json(temperatures, POINTS, 0));
    json_put(object, "kj_day", numbers_json(rates, POINTS, 1));
    put_kj(object, "current_kj_day",
           body->bmr_kj_day + metabolism_cold_kj_day(body, temperature_c));
}

static void put_activities(cJSON *object, const double kj[ACTIVITY_COUNT], int days)
{
    for (int activity = 0; activity < ACTIVITY_COUNT; activity++) {
        if (kj[activity] > 0)
            put_kj(object, vocabulary_word(&activity_words, activity), kj[activity] / days);
    }
}

static void put_budget(cJSON *object, const struct sandbox_result *result, int days)
{
    put_activities(json_put_object(object, "activities"), result->spending.activities, days);
    put_activities(json_put_object(object, "routine"), result->routine_kj, days);
    put_kj(object, "cold", result->spending.cold / days);
    put_kj(object, "walking", result->spending.walking / days);
    put_kj(object, "spent", result->energy.spent_kj / days);
    put_kj(object, "eaten", result->energy.eaten_kj / days);
    put_kj(object, "unmet", result->energy.unmet_kj / days);
}

static void put_needs(cJSON *object, const struct sandbox_result *result)
{
    json_put_integer(object, "start_minute", result->start_minute);
    json_put_integer(object, "interval_minutes", SANDBOX_SAMPLE_MINUTES);
    cJSON *series = json_put_object(object, "series");
    for (enum need need = 0; need < NEED_COUNT; need++) {
        if (species_has_need(result->body.species, need))
            json_put(series, vocabulary_word(&need_words, need),
                     numbers_json(result->needs[need], result->sample_count, 1));
    }
}

bool handle_lab_day(struct call *call, const struct lab_day_args *args)
{
    struct routine routine = {
        .mass_kg = args->mass_kg,
        .temperature_c = args->temperature_c,
        .night_drop_c = args->night_drop_c,
        .diet = args->diet,
        .portions = args->portions,
        .exercise_minutes = args->exercise_minutes,
        .trip_m = args->trip_m,
        .visits = args->visits,
        .days = args->days,
    };
    struct sandbox_result result;
    struct lab_timeline timeline;
    struct sandbox_observer observer = lab_timeline_begin(&timeline);
    if (!sandbox_run(args->species, &routine, &observer, &result, &call->change->refusal))
        return false;

    call->result = cJSON_CreateObject();
    put_kj(call->result, "bmr_kj_day", result.body.bmr_kj_day);
    put_kj(call->result, "reserve_max_kj", result.body.reserve_max_kj);
    put_metabolism(json_put_object(call->result, "metabolism"), &result.body,
                   routine.temperature_c);
    put_budget(json_put_object(call->result, "budget"), &result, routine.days);
    put_needs(json_put_object(call->result, "needs"), &result);
    json_put(call->result, "temperatures_c",
             numbers_json(result.temperatures_c, result.sample_count, 1));
    json_put(call->result, "timeline", lab_timeline_finish(&timeline));
    return true;
}

bool handle_lab_learning(struct call *call, const struct lab_learning_args *args)
{
    int sessions = args->sessions;
    int stamina = args->stamina;
    double skills[LAB_LEARNING_SESSIONS_MAX + 1], ideal[LAB_LEARNING_SESSIONS_MAX + 1];
    sandbox_train(sessions, stamina, args->hours_between, skills);
    for (int session = 0; session <= sessions; session++)
        ideal[session] = closed_skill(session);

    call->result = cJSON_CreateObject();
    json_put(call->result, "skill", numbers_json(skills, (size_t)sessions + 1, 2));
    json_put(call->result, "ideal", numbers_json(ideal, (size_t)sessions + 1, 2));
    cJSON *failed = json_put_array(call->result, "failed");
    for (int session = 1; session <= sessions; session++) {
        if (!sandbox_session_succeeds(session, stamina))
            cJSON_AddItemToArray(failed, json_rounded(session, 0));
    }
    json_put(call->result, "success_chance", json_rounded(learning_success_chance(stamina), 3));
    return true;
}

bool handle_lab_swing(struct call *call, const struct lab_swing_args *args)
{
    struct swing swing = {args->length_m, args->amplitude_deg, args->damping_per_s};
    struct trace trace;
    swing_trace(swing, &trace);

    call->result = cJSON_CreateObject();
    json_put(call->result, "trace", trace_json(&trace));
    json_put(call->result, "period",
             comparison_json(experiment_swing(swing.length_m, swing.amplitude_deg)));
    json_put_number(call->result, "small_angle_period_s", closed_small_swing_s(swing.length_m));
    return true;
}

bool handle_lab_ball(struct call *call, const struct lab_ball_args *args)
{
    struct ball_experiment result;
    experiment_ball((struct ball){args->speed_m_s, args->rolling_resistance}, &result);

    call->result = cJSON_CreateObject();
    json_put(call->result, "trace", trace_json(&result.trace));
    json_put(call->result, "distance", comparison_json(result.distance));
    json_put(call->result, "time", comparison_json(result.time));
    return true;
}

bool handle_lab_checks(struct call *call, const struct lab_checks_args *args)
{
    call->result = cJSON_CreateObject();
    checks_append(json_put_array(call->result, "checks"), args->species);
    return true;
}
