// A mix's winner: plays for the drawn bird, then sends it home or breeds from it, and looks at
// walls.

#include "support/bots/birds.h"
#include "support/bots/mirror.h"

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

// Soon after a catch, and then now and again.
static json_t *read_drawn(const struct view *view)
{
    return plan_if(true_at(view->state, "loft.holds_caught_bird") &&
                   (!caught_bird(view) || rng_chance(view->rng, 0.1)));
}

static int64_t accepted(const struct view *view, const char *type)
{
    return view->counts[moves_index(moves_find(type))].accepted;
}

// A round gives the group only a few birds, and a pairing must wait for a mate, a box and perches.
// So the group takes turns at the two.
static json_t *send_home(const struct view *view)
{
    if (!value_at(plan_result(view, "street.read"), "street") ||
        accepted(view, "drawn.send_home") > accepted(view, "drawn.pair"))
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
    {"drawn.begin", 500, .plan = begin, .needs = NEEDS_MIX},
    {"drawn.read", 200, .plan = read_drawn, .query = true, .consulted = true, .needs = NEEDS_MIX,
     .sequels = {"drawn.preview", "drawn.send_home"}},
    {"drawn.preview", 2, .plan = preview, .query = true, .needs = NEEDS_MIX,
     .sequels = {"drawn.pair"}},
    {"drawn.pair", 100, .plan = pair, .trace = "drawn_paired", .needs = NEEDS_MIX},
    {"drawn.send_home", 100, .plan = send_home, .trace = "drawn_sent", .needs = NEEDS_MIX},
    {"rings.read", 1, .plan = look_at_wall, .query = true},
    {0},
};
