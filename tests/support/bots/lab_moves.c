// A visitor to the Lab.

#include "support/bots/moves.h"

static json_t *any_species(const struct view *view)
{
    return json_pack("{ss}", "species", plan_species(view));
}

static json_t *run_day(const struct view *view)
{
    json_t *arguments = plan_numbers(view, "lab.day");
    bool macaw = rng_chance(view->rng, 0.5);
    json_object_set_new(arguments, "species", json_string(macaw ? "macaw" : "hedgehog"));
    if (macaw)
        json_object_set_new(arguments, "trip_m", json_integer(0));
    json_object_set_new(arguments, "diet", json_string(RNG_WORD(view->rng, "balanced", "fruit")));
    return arguments;
}

static json_t *run_learning(const struct view *view)
{
    return plan_numbers(view, "lab.learning");
}

static json_t *run_swing(const struct view *view)
{
    return plan_numbers(view, "lab.swing");
}

static json_t *run_ball(const struct view *view)
{
    return plan_numbers(view, "lab.ball");
}

const struct move lab_moves[] = {
    {"lab.open", 1, .plan = any_species, .query = true},
    {"lab.day", 1, .plan = run_day, .query = true},
    {"lab.learning", 1, .plan = run_learning, .query = true},
    {"lab.swing", 1, .plan = run_swing, .query = true},
    {"lab.ball", 1, .plan = run_ball, .query = true},
    {"lab.checks", 1, .plan = any_species, .query = true},
    {0},
};
