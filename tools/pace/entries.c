#include "pace/team.h"

static const struct division {
    const char *id, *first_win;
} races[] = {{"classic", "classic_win"},
             {"national", "national_win"},
             {"regional", "regional_win"},
             {"club", "club_win"}},
  show = {"show", "show_win"};

static const double derby_gain_least = 2; // of form, to replace an entry

static json_t *look_at(struct fancier *fancier, const struct division *division)
{
    json_t *preview =
        keeper_ask(&fancier->keeper, "contest.preview", "{ss}", "contest", division->id);
    json_object_set(fancier->timetable, division->id, value_at(preview, "starts_ms"));
    return preview;
}

static bool is_due(const struct fancier *fancier, const struct division *division)
{
    return integer_at(fancier->timetable, division->id) <= fancier->next_look_ms;
}

// The form that it has on any course.
static double form_on_paper(const struct keeper *keeper, const char *id)
{
    const json_t *bird = keeper_bird(keeper, id);
    return bird_mean_stat(bird) - (double)(100 - integer_at(bird, "condition")) / 10;
}

static bool is_best_on_paper(const struct keeper *keeper, const json_t *preview, const char *chosen)
{
    const char *id;
    json_t *bird;
    json_object_foreach (value_at(preview, "birds"), id, bird) {
        if (!value_at(bird, "refusal") && form_on_paper(keeper, id) > form_on_paper(keeper, chosen))
            return false;
    }
    return true;
}

struct entry {
    char bird[24];
    int64_t starts_ms;
    double merit; // the least that will do, until there is a bird
};

static void consider(struct entry *best, const char *bird, double merit, const json_t *start)
{
    if (merit < best->merit)
        return;
    *best = (struct entry){.starts_ms = integer_at(start, "starts_ms"), .merit = merit};
    snprintf(best->bird, sizeof best->bird, "%s", bird);
}

// A keeper who is about to leave has all three starts of the forecast to choose from.
static void pick_by_forecast(const struct fancier *fancier, const json_t *preview,
                             struct entry *best)
{
    const json_t *forecast = value_at(preview, "forecast");
    const char *id;
    json_t *bird;
    json_object_foreach (value_at(preview, "birds"), id, bird) {
        if (value_at(bird, "refusal"))
            continue;
        consider(best, id, json_number_value(value_at(bird, "merit")), preview);
        for (size_t i = 1; i < json_array_size(forecast); i++) {
            const json_t *start = json_array_get(forecast, i);
            if (integer_at(start, "starts_ms") <= fancier->next_look_ms)
                consider(best, id, json_number_value(value_at(value_at(start, "forms"), id)),
                         start);
        }
    }
}

static void pick_on_paper(const struct keeper *keeper, const json_t *preview, struct entry *best)
{
    const char *id;
    json_t *bird;
    json_object_foreach (value_at(preview, "birds"), id, bird) {
        if (!value_at(bird, "refusal"))
            consider(best, id, form_on_paper(keeper, id), preview);
    }
}

static bool enter(struct fancier *fancier, const struct division *division)
{
    if (!is_due(fancier, division))
        return false;
    const json_t *preview = look_at(fancier, division);
    if (!is_due(fancier, division) || value_at(preview, "refusal"))
        return false;

    struct keeper *keeper = &fancier->keeper;
    bool has_won = listed_at(keeper->state, "loft.goals", division->first_win);
    struct entry best = {.merit =
                             json_number_value(value_at(preview, "rivals_mean")) +
                             (has_won ? fancier->habit->margin : fancier->habit->hopeful_margin)};
    if (fancier->habit->keeps_to_basics && division != &show)
        pick_on_paper(keeper, preview, &best);
    else
        pick_by_forecast(fancier, preview, &best);
    if (!*best.bird)
        return false;
    bool is_upset = division != &show && !is_best_on_paper(keeper, preview, best.bird);
    bool entered = (is_upset ? keeper_decide : keeper_do)(
        keeper, "contest.enter", "{ss,ss,sI}", "contest", division->id, "bird", best.bird,
        "starts_ms", (json_int_t)best.starts_ms);
    fancier->races += entered && division != &show;
    fancier->upsets += entered && is_upset;
    return entered;
}

void entries_for_the_derby(struct fancier *fancier)
{
    const json_t *preview = keeper_ask(&fancier->keeper, "derby.preview", "{}");
    struct entry best = {.merit =
                             json_number_value(value_at(preview, "own.form")) + derby_gain_least};
    const char *id;
    json_t *bird;
    json_object_foreach (value_at(preview, "birds"), id, bird) {
        if (!value_at(bird, "refusal"))
            consider(&best, id, json_number_value(value_at(bird, "form")), preview);
    }
    if (*best.bird && keeper_do(&fancier->keeper, "derby.enter", "{ss}", "bird", best.bird))
        fancier->derby_ms = best.starts_ms;
}

void entries_make(struct fancier *fancier)
{
    int entered = 0;
    for (size_t i = 0; i < ARRAY_LENGTH(races) && entered < fancier->habit->races_at_once; i++)
        entered += enter(fancier, &races[i]);
    enter(fancier, &show);
}

void entries_study_the_show(struct fancier *fancier)
{
    json_object_clear(fancier->show_merits);
    const json_t *preview = look_at(fancier, &show);
    const char *id;
    json_t *bird;
    json_object_foreach (value_at(preview, "birds"), id, bird)
        json_object_set(fancier->show_merits, id, value_at(bird, "merit"));
}
