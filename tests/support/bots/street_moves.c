// A rooftop flyer: joins a street, keeps a kit, seals calls, and watches the replays.

#include "support/bots/birds.h"
#include "support/bots/mirror.h"

enum { KIT_BIRDS = 5, PASSES = 3 };

static const json_t *page(const struct view *view)
{
    return plan_result(view, "street.read");
}

// As of the last reading, like the rest.
static bool is_on_a_street(const struct view *view)
{
    return value_at(page(view), "street");
}

static json_t *join(const struct view *view)
{
    return plan_if(page(view) && !is_on_a_street(view) && !value_at(page(view), "refusal"));
}

static json_t *found(const struct view *view)
{
    return rng_chance(view->rng, 0.15) ? join(view) : NULL;
}

// With its own invitation of an earlier week, if it has one, or else to any street.
static json_t *join_as_invited(const struct view *view)
{
    json_t *arguments = join(view);
    json_t *invitation = value_at(plan_result(view, "street.invite"), "invitation");
    if (arguments && invitation && rng_chance(view->rng, 0.3))
        json_object_set(arguments, "invitation", invitation);
    return arguments;
}

static json_t *invite(const struct view *view)
{
    return plan_if(is_on_a_street(view));
}

// Seldom, since it keeps a bot off the streets for the rest of the week.
static json_t *leave(const struct view *view)
{
    return plan_if(is_on_a_street(view) && json_array_size(value_at(page(view), "mixes")) > 0 &&
                   rng_chance(view->rng, 0.05));
}

static bool is_kit_bird(const struct view *view, const json_t *bird)
{
    return is_present(view, bird) && is_tame(view, bird);
}

// It may have joined since it last read the page.
static json_t *set_kit(const struct view *view)
{
    if (!page(view) || value_at(page(view), "refusal"))
        return NULL;
    json_t *arguments = json_pack("{so}", "birds", birds_that(view, is_kit_bird, KIT_BIRDS));
    if (rng_chance(view->rng, 0.7)) {
        json_t *calls = json_array();
        for (int pass = 0; pass < PASSES; pass++)
            json_array_append_new(calls, json_string(RNG_WORD(view->rng, "climb", "cut", "drop")));
        json_object_set_new(arguments, "calls", calls);
    }
    return arguments;
}

static json_t *watch(const struct view *view)
{
    const json_t *mixes = value_at(page(view), RNG_WORD(view->rng, "mixes", "latest"));
    return json_pack("{sO}", "mix", value_at(rng_item(view->rng, mixes), "id"));
}

const struct move street_moves[] = {
    {"street.read", 10, .plan = plan_always, .query = true, .consulted = true,
     .sequels = {"street.found", "street.join"}},
    {"street.join", 1, .plan = join_as_invited, .sequels = {"street.set_kit"}},
    {"street.found", 1, .plan = found, .needs = NEEDS_MONTHS, .sequels = {"street.set_kit"}},
    {"street.invite", 1, .plan = invite, .query = true, .consulted = true, .needs = NEEDS_MONTHS},
    {"street.set_kit", 3, .plan = set_kit},
    {"street.leave", 1, .plan = leave, .needs = NEEDS_MIX, .sequels = {"street.read"}},
    {"mix.read", 2, .plan = watch, .query = true, .needs = NEEDS_MIX},
    {0},
};
