#include "views/heats.h"

#include "game/contests/show.h"
#include "protocol/messages.h"
#include "views/birds.h"
#include "views/fields.h"
#include "views/flying.h"

#include <math.h>

enum { PART_MARK_DECIMALS = 2, PROGRESS_DECIMALS = 3 };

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

cJSON *course_json(const struct course *course)
{
    cJSON *members = cJSON_CreateObject();
    json_put_constant(members, "site", course->site);
    json_put_constant(members, "country", course->scenery.country);
    json_put_constant(members, "landmark", course->scenery.landmark);
    json_put_integer(members, "distance_km", course->distance_km);
    json_put_integer(members, "bearing_deg", course->bearing_deg);
    json_put(members, "weather", json_raw(weather_text(course->weather).bytes));
    json_put_integer(members, "headwind_km_h", race_headwind_km_h(course));
    put_word(members, "favours", &stat_words, race_favoured_stat(course));
    return members;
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
    json_put(object, "course", course_json(&course));
}

static void write_marks(struct json_writer *out, word_set standard, const struct runner *runner)
{
    struct marks marks = show_marks(standard, &runner->bird);
    json_open_object(out, "marks");
    json_write_rounded(out, "quality", marks.quality, PART_MARK_DECIMALS);
    json_write_rounded(out, "type", marks.type, PART_MARK_DECIMALS);
    json_write_rounded(out, "condition", marks.condition, MARK_DECIMALS);
    json_write_rounded(out, "traits", marks.traits, 0);
    write_words(out, "traits_met", &trait_words, marks.traits_met);
    json_write_rounded(out, "judge", runner->score - show_merit(&marks), PART_MARK_DECIMALS);
    json_write_rounded(out, "total", runner->score, MARK_DECIMALS);
    json_close_object(out);
}

static void write_outcome(struct json_writer *out, const struct dice_key *realm_key,
                          const struct heat *heat, const struct runner *runner, int64_t now_ms)
{
    double progress = heat_progress(realm_key, heat, runner, now_ms);
    if (heat->contest == CONTEST_SHOW) {
        if (progress >= 1)
            write_marks(out, show_standard_at(realm_key, heat->starts_ms), runner);
        return;
    }
    // Down, so that only a bird that is home has 1.
    json_write_rounded(out, "progress", floor(progress * 1000) / 1000, PROGRESS_DECIMALS);
    if (progress >= 1) {
        json_write_integer(out, "seconds", runner->seconds);
        json_write_rounded(out, "velocity", runner->score, VELOCITY_DECIMALS);
    }
}

void write_runner_identity(struct json_writer *out, const struct runner *runner)
{
    json_write_text(out, "name", runner->keeper_is_banned ? HIDDEN_BIRD_NAME : runner->name);
    json_write_text(out, "keeper", runner->keeper_is_banned ? FORMER_KEEPER : runner->keeper);
    json_write_if_true(out, "computer", !runner->keeper_id);
    if (runner->keeper_id)
        json_write_id(out, "bird", runner->bird.id);
    if (runner->keeper_id && !runner->keeper_has_left && !runner->keeper_is_banned)
        json_write_id(out, "keeper_id", runner->keeper_id);
    write_appearance(out, &runner->bird);
}

static void write_runner(struct json_writer *out, const struct dice_key *realm_key,
                         const struct heat *heat, const struct runner *runner)
{
    write_runner_identity(out, runner);
    if (heat->contest != CONTEST_SHOW) {
        struct course course = race_course(realm_key, heat->contest, heat->starts_ms);
        json_write_rounded(out, "east_km", runner->loft.east_m / 1000.0, 3);
        json_write_rounded(out, "north_km", runner->loft.north_m / 1000.0, 3);
        json_write_integer(out, "distance_m", race_distance_m(&course, runner->loft));
    }
    if (heat->phase == PHASE_SETTLED) {
        json_write_integer(out, "place", runner->place);
        json_write_integer(out, "prize", contest_prize(heat->contest, runner->place));
    }
}

cJSON *heat_json(const struct dice_key *realm_key, const struct heat *heat, int64_t now_ms)
{
    cJSON *object = cJSON_CreateObject();
    json_put_id(object, "id", heat->id);
    put_word(object, "phase", &phase_words, heat->phase);
    json_put_integer(object, "at_ms", now_ms);
    put_terms(object, realm_key, heat->contest, heat->starts_ms);

    struct json_writer runners = json_begin_array();
    for (size_t i = 0; i < heat->count; i++) {
        json_open_object(&runners, NULL);
        write_runner(&runners, realm_key, heat, &heat->runners[i]);
        if (heat->phase != PHASE_OPEN)
            write_outcome(&runners, realm_key, heat, &heat->runners[i], now_ms);
        json_close_object(&runners);
    }
    json_put(object, "runners", json_finish_as_item(&runners));
    return object;
}

cJSON *heat_frame_json(const struct dice_key *realm_key, const struct heat *heat, int64_t now_ms)
{
    struct json_writer out = json_begin_object();
    json_write_id(&out, "heat", heat->id);
    json_write_integer(&out, "at_ms", now_ms);
    json_open_array(&out, "runners");
    for (size_t i = 0; i < heat->count; i++) {
        json_open_object(&out, NULL);
        write_outcome(&out, realm_key, heat, &heat->runners[i], now_ms);
        json_close_object(&out);
    }
    json_close_array(&out);
    return json_finish_as_item(&out);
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

cJSON *start_json(const struct dice_key *realm_key, const struct loft *loft,
                  enum contest_kind division, int64_t starts_ms)
{
    struct course course = race_course(realm_key, division, starts_ms);
    struct json_writer forms = json_begin_object();
    FOR_EACH_BIRD (bird, loft) {
        if (bird_is_kept(bird))
            json_write_rounded(&forms, json_decimal(bird->id), race_form(&course, bird),
                               MARK_DECIMALS);
    }
    cJSON *start = cJSON_CreateObject();
    json_put(start, "forms", json_finish_as_item(&forms));
    json_put_integer(start, "starts_ms", starts_ms);
    json_put_integer(start, "ends_ms", starts_ms + contests[division].lasts_ms);
    json_put(start, "course", course_json(&course));
    return start;
}
