#include "pace/team.h"

static const struct division {
    const char *id, *first_win;
} races[] = {{"classic", "classic_win"},
             {"national", "national_win"},
             {"regional", "regional_win"},
             {"club", "club_win"}},
  show = {"show", "show_win"};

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
    const json_t *bird = value_at(value_at(keeper->state, "birds"), id);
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

static bool enter(struct fancier *fancier, const struct division *division)
{
    if (!is_due(fancier, division))
        return false;
    const json_t *preview = look_at(fancier, division);
    if (!is_due(fancier, division) || value_at(preview, "refusal"))
        return false;

    bool has_won = listed_at(fancier->keeper.state, "loft.goals", division->first_win);
    double merit_least = json_number_value(value_at(preview, "rivals_mean")) +
                         (has_won ? fancier->habit->margin : fancier->habit->hopeful_margin);
    const char *id, *best = NULL;
    json_t *bird;
    json_object_foreach (value_at(preview, "birds"), id, bird) {
        double merit = json_number_value(value_at(bird, "merit"));
        if (!value_at(bird, "refusal") && merit >= merit_least) {
            best = id;
            merit_least = merit;
        }
    }
    if (!best)
        return false;
    bool is_upset = division != &show && !is_best_on_paper(&fancier->keeper, preview, best);
    bool entered = (is_upset ? keeper_decide : keeper_do)(
        &fancier->keeper, "contest.enter", "{ss,ss}", "contest", division->id, "bird", best);
    fancier->races += entered && division != &show;
    fancier->upsets += entered && is_upset;
    return entered;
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
