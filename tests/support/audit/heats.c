#include "support/audit/heats.h"

#include "support/audit/stakes.h"
#include "support/bots/mirror.h"

#include <inttypes.h>
#include <math.h>

enum { HEAT_SIZE = 12, RIVALS_ROLLED = 11, RIVALS_LEAST = 3 };

static const double last_bird_home_at = 0.95; // of a race's time
static const double within_a_deviation = 0.6827;
// That three or more of eleven birds are over a deviation above their mean.
static const double three_strong_of_eleven = 0.2479;

static const json_t *score_of(const json_t *runner)
{
    const json_t *velocity = value_at(runner, "velocity");
    return velocity ? velocity : value_at(runner, "marks.total");
}

static json_t *record_of(const struct heat_checker *checker, const char *id)
{
    if (!json_object_get(checker->heats, id))
        json_object_set_new(checker->heats, id, json_object());
    return json_object_get(checker->heats, id);
}

static json_int_t first_seen_ms(json_t *record, size_t slot, json_int_t seen_ms)
{
    char key[24];
    snprintf(key, sizeof key, "%zu", slot);
    if (!json_object_get(record, key) || seen_ms < integer_at(record, key))
        json_object_set_new(record, key, json_integer(seen_ms));
    return integer_at(record, key);
}

// For a heat that is not settled, or a frame.
static void check_unsettled(const struct heat_checker *checker, const char *id, const json_t *sight)
{
    const json_t *runners = value_at(sight, "runners");
    bool kept = true;
    size_t slot;
    const json_t *runner;
    json_array_foreach (runners, slot, runner) {
        kept &= !value_at(runner, "place") && !value_at(runner, "prize");
        if (!score_of(runner) && !value_at(runner, "seconds"))
            continue;
        bool is_in =
            value_at(runner, "marks") || json_number_value(value_at(runner, "progress")) >= 1;
        kept &= is_in && !text_is(sight, "phase", "open");
        first_seen_ms(record_of(checker, id), slot, integer_at(sight, "at_ms"));
    }
    findings_check(checker->findings, PROMISE_SUSPENSE, kept,
                   "heat %s gave away a place, or the score of a bird that is not in", id);
}

// As a share of the heat's time. The judge goes from the last pen to the first.
static double shown_at(const json_t *runners, size_t slot)
{
    double longest = 0;
    size_t i;
    const json_t *runner;
    json_array_foreach (runners, i, runner)
        longest = fmax(longest, (double)integer_at(runner, "seconds"));
    if (longest == 0)
        return (double)(HEAT_SIZE - slot) / (HEAT_SIZE + 1);
    return last_bird_home_at * (double)integer_at(json_array_get(runners, slot), "seconds") /
           longest;
}

static void check_timing(const struct heat_checker *checker, const json_t *heat, json_t *record)
{
    const json_t *runners = value_at(heat, "runners");
    int64_t starts_ms = integer_at(heat, "starts_ms"), ends_ms = integer_at(heat, "ends_ms");
    int64_t at_ms = integer_at(heat, "at_ms");
    bool in_time = at_ms >= ends_ms;
    for (size_t slot = 0; slot < json_array_size(runners); slot++) {
        double due_ms = shown_at(runners, slot) * (double)(ends_ms - starts_ms);
        in_time &= (double)(first_seen_ms(record, slot, at_ms) - starts_ms + 1) >= due_ms;
    }
    findings_check(checker->findings, PROMISE_SUSPENSE, in_time,
                   "heat %s told a score or its result early", text_at(heat, "id"));
}

// The form or marks, with luck, that a score comes from.
static double strength(const json_t *heat, const json_t *runner)
{
    const json_t *course = value_at(heat, "course");
    double score = json_number_value(score_of(runner));
    if (!course)
        return score;
    int64_t degrees =
        integer_at(course, "weather.wind_from_deg") - integer_at(course, "bearing_deg");
    double tailwind =
        (double)integer_at(course, "weather.wind_km_h") * cos((double)degrees * M_PI / 180);
    double sky =
        -40 * text_is(course, "weather.sky", "rain") - 80 * text_is(course, "weather.sky", "fog");
    return 70 + (score - 1200 - 16.7 * tailwind - sky) / 4;
}

// Only the best rivals run. All eleven are seen beside a lone keeper, and the best three always.
static void count_rivals(const struct heat_checker *checker, const json_t *heat)
{
    const struct stakes *stakes = stakes_of(text_at(heat, "contest"));
    const json_t *runners = value_at(heat, "runners");
    int rivals = 0, above = 0, near = 0, strong = 0;
    size_t slot;
    const json_t *runner;
    json_array_foreach (runners, slot, runner) {
        if (!stakes || !true_at(runner, "computer"))
            continue;
        double lead = strength(heat, runner) - stakes->rivals_mean;
        rivals++;
        above += lead > 0;
        near += fabs(lead) < stakes->rivals_deviation;
        strong += lead > stakes->rivals_deviation;
    }
    findings_check(checker->findings, PROMISE_HEATS, rivals >= RIVALS_LEAST,
                   "heat %s has only %d of the computer's birds", text_at(heat, "id"), rivals);

    struct tally *tallies = checker->tallies->of;
    if (rivals >= RIVALS_ROLLED) {
        tally_record(&tallies[TALLY_RIVALS_ABOVE_MEAN], rivals, 0.5, above);
        tally_record(&tallies[TALLY_RIVALS_NEAR_MEAN], rivals, within_a_deviation, near);
    }
    if (rivals <= RIVALS_ROLLED)
        tally_record(&tallies[TALLY_STRONG_FIELDS], 1, three_strong_of_eleven,
                     strong >= RIVALS_LEAST);
}

// Returns the scores by place, in a new array.
static json_t *check_result(const struct heat_checker *checker, const json_t *heat)
{
    const json_t *runners = value_at(heat, "runners");
    json_t *result = json_array();
    double above = INFINITY;
    bool sound = true;
    for (int64_t place = 1; place <= HEAT_SIZE; place++) {
        size_t slot;
        const json_t *runner;
        json_array_foreach (runners, slot, runner) {
            if (integer_at(runner, "place") != place)
                continue;
            double score = json_number_value(score_of(runner));
            sound &= score <= above &&
                     integer_at(runner, "prize") == stakes_prize(text_at(heat, "contest"), place);
            above = score;
            json_array_append_new(result, json_sprintf("%zu: %f", slot, score));
        }
        sound &= json_array_size(result) == (size_t)place;
    }
    findings_check(checker->findings, PROMISE_HEATS, sound,
                   "the places of heat %s do not follow its scores, or its prizes the table",
                   text_at(heat, "id"));
    return result;
}

void heats_check_heat(const struct heat_checker *checker, const json_t *heat)
{
    const char *id = text_at(heat, "id");
    if (!text_is(heat, "phase", "settled")) {
        check_unsettled(checker, id, heat);
        return;
    }
    json_t *record = record_of(checker, id);
    json_t *result = check_result(checker, heat);
    check_timing(checker, heat, record);
    if (value_at(record, "result"))
        findings_check(checker->findings, PROMISE_HEATS,
                       json_equal(result, value_at(record, "result")),
                       "heat %s has had two results", id);
    else
        count_rivals(checker, heat);
    json_object_set_new(record, "result", result);
}

void heats_check_frame(const struct heat_checker *checker, const json_t *frame)
{
    check_unsettled(checker, text_at(frame, "heat"), frame);
}

void heats_check_entries(const struct heat_checker *checker, const json_t *entries)
{
    const json_t *heats = value_at(entries, "heats");
    size_t i;
    const json_t *entry;
    json_array_foreach (heats, i, entry) {
        bool tells =
            value_at(entry, "place") || value_at(entry, "prize") || value_at(entry, "score");
        findings_check(checker->findings, PROMISE_SUSPENSE,
                       !tells || text_is(entry, "phase", "settled"),
                       "an entry gave away the result of heat %s", text_at(entry, "heat"));
    }
}
