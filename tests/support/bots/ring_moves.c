// A mix's winner: plays for the drawn bird, then sends it home or breeds from it, and looks at
// walls.

#include "support/bots/birds.h"
#include "support/bots/mirror.h"

static json_t *read_drawn(const struct view *view)
{
    return plan_if(true_at(view->state, "loft.holds_caught_bird"));
}

static json_t *begin(const struct view *view)
{
    if (value_at(view->state, "attempt"))
        return NULL;
    return json_pack("{sO}", "bird", value_at(view->state, "loft.drawn_bird"));
}

// As of the last reading, so a later catch may have let it go.
static const json_t *caught_bird(const struct view *view)
{
    if (!true_at(view->state, "loft.holds_caught_bird"))
        return NULL;
    const json_t *drawn = value_at(plan_result(view, "drawn.read"), "drawn"), *bird;
    size_t i;
    json_array_foreach (drawn, i, bird) {
        if (text_is(bird, "stage", "caught"))
            return bird;
    }
    return NULL;
}

static json_t *send_home(const struct view *view)
{
    if (!value_at(plan_result(view, "street.read"), "street") || !rng_chance(view->rng, 0.3))
        return NULL;
    return json_pack("{sO}", "bird", value_at(caught_bird(view), "id"));
}

static json_t *preview(const struct view *view)
{
    const json_t *bird = caught_bird(view);
    if (!bird)
        return NULL;
    bird_test *is_mate = text_is(bird, "sex", "cock") ? is_breeding_hen : is_breeding_cock;
    return json_pack("{ssss}", "bird", text_at(bird, "id"), "mate", birds_pick(view, is_mate));
}

static json_t *pair(const struct view *view)
{
    return can_nest(view, 0) ? preview(view) : NULL;
}

static json_t *look_at_wall(const struct view *view)
{
    return json_pack("{sO*}", "keeper", value_at(view->visiting, "id"));
}

const struct move ring_moves[] = {
    {"drawn.begin", 500, .plan = begin, .rare = true},
    {"drawn.read", 10, .plan = read_drawn, .query = true, .consulted = true, .rare = true,
     .sequels = {"drawn.preview", "drawn.send_home"}},
    {"drawn.preview", 2, .plan = preview, .query = true, .rare = true, .sequels = {"drawn.pair"}},
    {"drawn.pair", 2, .plan = pair, .trace = "drawn_paired", .rare = true},
    {"drawn.send_home", 2, .plan = send_home, .trace = "drawn_sent", .rare = true},
    {"rings.read", 1, .plan = look_at_wall, .query = true},
    {0},
};
