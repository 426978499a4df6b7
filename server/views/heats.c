#include "views/heats.h"

#include "game/contests/show.h"
#include "protocol/messages.h"
#include "views/birds.h"
#include "views/fields.h"
#include "views/flying.h"

#include <math.h>

enum { VELOCITY_DECIMALS = 4, MARK_DECIMALS = 1, PROGRESS_DECIMALS = 3 };

cJSON *score_json(enum contest_kind contest, double score)
{
    return json_rounded(score, contest == CONTEST_SHOW ? MARK_DECIMALS : VELOCITY_DECIMALS);
}

void put_timetable(cJSON *object, enum contest_kind contest, int64_t starts_ms)
{
    json_put_constant(object, "contest", contests[contest].id);
    json_put_integer(object, "starts_ms", starts_ms);
    json_put_integer(object, "ends_ms", starts_ms + contests[contest].lasts_ms);
}

static void put_terms(cJSON *object, const struct dice_key *realm_key, enum contest_kind contest,
                      int64_t starts_ms)
{
    put_timetable(object, contest, starts_ms);
    if (contest == CONTEST_SHOW) {
        put_words(object, "standard", &trait_words, show_standard_at(realm_key, starts_ms));
        return;
    }
    struct course course = race_course(realm_key, contest, starts_ms);
    cJSON *members = json_put_object(object, "course");
    json_put_constant(members, "site", course.site);
    json_put_constant(members, "country", course.scenery.country);
    json_put_constant(members, "landmark", course.scenery.landmark);
    json_put_integer(members, "distance_km", course.distance_km);
    json_put_integer(members, "bearing_deg", course.bearing_deg);
    json_put(members, "weather", weather_json(course.weather));
    json_put_integer(members, "headwind_km_h",
                     lround(weather_headwind_km_h(course.weather, course.bearing_deg)));
}

static void put_marks(cJSON *object, word_set standard, const struct runner *runner)
{
    struct marks marks = show_marks(standard, &runner->bird);
    json_put(object, "quality", json_rounded(marks.quality, MARK_DECIMALS));
    json_put(object, "condition", json_rounded(marks.condition, MARK_DECIMALS));
    json_put(object, "traits", json_rounded(marks.traits, 0));
    put_words(object, "traits_met", &trait_words, marks.traits_met);
    json_put(object, "judge", json_rounded(runner->score - show_merit(&marks), MARK_DECIMALS));
    json_put(object, "total", json_rounded(runner->score, MARK_DECIMALS));
}

static void put_outcome(cJSON *object, const struct dice_key *realm_key, const struct heat *heat,
                        const struct runner *runner, int64_t now_ms)
{
    double progress = heat_progress(realm_key, heat, runner, now_ms);
    if (heat->contest == CONTEST_SHOW) {
        if (progress >= 1)
            put_marks(json_put_object(object, "marks"),
                      show_standard_at(realm_key, heat->starts_ms), runner);
        return;
    }
    // Down, so that only a bird that is home has 1.
    json_put(object, "progress", json_rounded(floor(progress * 1000) / 1000, PROGRESS_DECIMALS));
    if (progress >= 1) {
        json_put_integer(object, "seconds", runner->seconds);
        json_put(object, "velocity", score_json(heat->contest, runner->score));
    }
}

static void put_runner(cJSON *object, const struct dice_key *realm_key, const struct heat *heat,
                       const struct runner *runner)
{
    json_put_text(object, "name", runner->name);
    json_put_text(object, "keeper", runner->keeper);
    json_put_if_true(object, "computer", !runner->keeper_id);
    if (runner->keeper_id)
        json_put_id(object, "bird", runner->bird.id);
    if (runner->keeper_id && !runner->keeper_has_left)
        json_put_id(object, "keeper_id", runner->keeper_id);
    put_appearance(object, &runner->bird);

    if (heat->contest != CONTEST_SHOW) {
        struct course course = race_course(realm_key, heat->contest, heat->starts_ms);
        json_put(object, "east_km", json_rounded(runner->loft.east_m / 1000.0, 3));
        json_put(object, "north_km", json_rounded(runner->loft.north_m / 1000.0, 3));
        json_put_integer(object, "distance_m", race_distance_m(&course, runner->loft));
    }
    if (heat->phase == PHASE_SETTLED) {
        json_put_integer(object, "place", runner->place);
        json_put_integer(object, "prize", contest_prize(heat->contest, runner->place));
    }
}

cJSON *heat_json(const struct dice_key *realm_key, const struct heat *heat, int64_t now_ms)
{
    cJSON *object = cJSON_CreateObject();
    json_put_id(object, "id", heat->id);
    put_word(object, "phase", &phase_words, heat->phase);
    json_put_integer(object, "at_ms", now_ms);
    put_terms(object, realm_key, heat->contest, heat->starts_ms);

    cJSON *runners = json_put_array(object, "runners");
    for (size_t i = 0; i < heat->count; i++) {
        cJSON *runner = json_append_object(runners);
        put_runner(runner, realm_key, heat, &heat->runners[i]);
        if (heat->phase != PHASE_OPEN)
            put_outcome(runner, realm_key, heat, &heat->runners[i], now_ms);
    }
    return object;
}

cJSON *heat_frame_json(const struct dice_key *realm_key, const struct heat *heat, int64_t now_ms)
{
    cJSON *frame = cJSON_CreateObject();
    json_put_id(frame, "heat", heat->id);
    json_put_integer(frame, "at_ms", now_ms);
    cJSON *runners = json_put_array(frame, "runners");
    for (size_t i = 0; i < heat->count; i++)
        put_outcome(json_append_object(runners), realm_key, heat, &heat->runners[i], now_ms);
    return frame;
}

static void put_candidate(cJSON *object, const struct dice_key *realm_key, const struct loft *loft,
                          enum contest_kind contest, int64_t starts_ms, const struct bird *bird)
{
    json_put(object, "merit",
             json_rounded(heat_merit(realm_key, contest, starts_ms, bird), MARK_DECIMALS));
    if (contest == CONTEST_SHOW)
        put_words(object, "traits_met", &trait_words,
                  show_marks(show_standard_at(realm_key, starts_ms), bird).traits_met);
    struct refusal refusal;
    if (!contest_takes(loft, contest, bird, &refusal))
        put_refusal(object, &refusal);
}

cJSON *contest_preview_json(const struct dice_key *realm_key, const struct loft *loft,
                            enum contest_kind contest, int64_t starts_ms)
{
    cJSON *preview = cJSON_CreateObject();
    put_terms(preview, realm_key, contest, starts_ms);
    if (contest == CONTEST_SHOW)
        json_put_integer(preview, "standard_ends_ms", season_ends_ms(season_at(starts_ms)));
    json_put_integer(preview, "fee", contests[contest].fee);
    json_put(preview, "prizes", cJSON_CreateIntArray(contests[contest].prizes, PRIZE_COUNT));
    json_put_integer(preview, "rivals_mean", contests[contest].rivals_mean);
    json_put_integer(preview, "condition_cost", contests[contest].condition_cost);

    cJSON *birds = json_put_object(preview, "birds");
    FOR_EACH_BIRD (bird, loft) {
        if (bird_is_kept(bird))
            put_candidate(json_put_object(birds, json_decimal(bird->id)), realm_key, loft, contest,
                          starts_ms, bird);
    }
    return preview;
}
