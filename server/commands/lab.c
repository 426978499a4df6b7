#include "commands/lab.h"

#include "game/pets/lab/scenarios.h"
#include "game/pets/learning.h"
#include "views/fields.h"
#include "views/lab.h"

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

bool query_lab_bench(struct call *call)
{
    enum species_kind species = (enum species_kind)call->arguments[0].word;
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
    return true;
}

static void put_kj(cJSON *object, const char *key, double kj)
{
    json_put(object, key, json_rounded(kj, 1));
}

static void put_metabolism(cJSON *object, const struct body *body, double temperature_c)
{
    enum { POINTS = LAB_HOTTEST_C - LAB_COLDEST_C + 1 };
    double temperatures[POINTS], rates[POINTS];
    for (int i = 0; i < POINTS; i++) {
        temperatures[i] = LAB_COLDEST_C + i;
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

bool query_lab_day(struct call *call)
{
    const struct argument *arguments = call->arguments;
    struct routine routine = {
        .mass_kg = arguments[1].number,
        .temperature_c = arguments[2].number,
        .night_drop_c = arguments[3].number,
        .diet = (enum diet)arguments[4].word,
        .portions = arguments[5].whole,
        .exercise_minutes = arguments[6].whole,
        .trip_m = arguments[7].whole,
        .visits = arguments[8].whole,
        .days = arguments[9].whole,
    };
    struct sandbox_result result;
    if (!sandbox_run((enum species_kind)arguments[0].word, &routine, &result,
                     &call->change->refusal))
        return false;

    call->result = cJSON_CreateObject();
    put_kj(call->result, "bmr_kj_day", result.body.bmr_kj_day);
    put_kj(call->result, "reserve_max_kj", result.body.reserve_max_kj);
    put_metabolism(json_put_object(call->result, "metabolism"), &result.body,
                   routine.temperature_c);
    put_budget(json_put_object(call->result, "budget"), &result, routine.days);
    put_needs(json_put_object(call->result, "needs"), &result);
    return true;
}

bool query_lab_learning(struct call *call)
{
    int sessions = call->arguments[0].whole;
    int stamina = call->arguments[1].whole;
    double skills[LAB_SESSIONS_MAX + 1], ideal[LAB_SESSIONS_MAX + 1];
    sandbox_train(sessions, stamina, call->arguments[2].number, skills);
    for (int session = 0; session <= sessions; session++)
        ideal[session] = closed_skill(session);

    call->result = cJSON_CreateObject();
    json_put(call->result, "skill", numbers_json(skills, (size_t)sessions + 1, 2));
    json_put(call->result, "ideal", numbers_json(ideal, (size_t)sessions + 1, 2));
    json_put(call->result, "success_chance", json_rounded(learning_success_chance(stamina), 3));
    return true;
}

bool query_lab_swing(struct call *call)
{
    struct swing swing = {call->arguments[0].number, call->arguments[1].number,
                          call->arguments[2].number};
    struct trace trace;
    swing_trace(swing, &trace);

    call->result = cJSON_CreateObject();
    json_put(call->result, "trace", trace_json(&trace));
    json_put(call->result, "period",
             comparison_json(experiment_swing(swing.length_m, swing.amplitude_deg)));
    json_put_number(call->result, "small_angle_period_s", closed_small_swing_s(swing.length_m));
    return true;
}

bool query_lab_ball(struct call *call)
{
    struct ball_experiment result;
    experiment_ball((struct ball){call->arguments[0].number, call->arguments[1].number}, &result);

    call->result = cJSON_CreateObject();
    json_put(call->result, "trace", trace_json(&result.trace));
    json_put(call->result, "distance", comparison_json(result.distance));
    json_put(call->result, "time", comparison_json(result.time));
    return true;
}

bool query_lab_checks(struct call *call)
{
    call->result = cJSON_CreateObject();
    checks_append(json_put_array(call->result, "checks"),
                  (enum species_kind)call->arguments[0].word);
    return true;
}
