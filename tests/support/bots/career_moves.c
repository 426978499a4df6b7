// A fancier: breeds, tosses near and far, and keeps the studbook and the loft's looks.

#include "support/audit/notes.h"
#include "support/bots/birds.h"
#include "support/bots/mirror.h"

enum { FEWEST_TO_RISK = 4 };

static json_t *lock(const struct view *view)
{
    json_t *arguments = birds_as_arguments(view, is_free, 2);
    if (arguments)
        json_object_set_new(arguments, "locked", json_boolean(rng_chance(view->rng, 0.3)));
    return arguments;
}

static json_t *any_bird(const struct view *view)
{
    return json_pack("{ss}", "bird", birds_pick(view, is_present));
}

static json_t *any_pair(const struct view *view)
{
    const char *cock = birds_pick(view, is_breeding_cock);
    return json_pack("{ssss}", "cock", cock, "hen", birds_pick(view, is_breeding_hen));
}

static json_t *pair(const struct view *view)
{
    if (!can_nest(view, 0))
        return NULL;
    json_t *for_an_order = plan_pair_for_order(view);
    return for_an_order ? for_an_order : any_pair(view);
}

static bool can_toss(const struct view *view)
{
    return !true_at(view->state, "loft.tossed_today") &&
           birds_count(view, is_present) >= FEWEST_TO_RISK && birds_count(view, is_free_and_tame);
}

static json_t *preview_toss(const struct view *view)
{
    if (!can_toss(view))
        return NULL;
    const char *site = rng_key(view->rng, value_at(view->catalog, "career.sites"));
    return json_pack("{ss}", "site", rng_chance(view->rng, 0.2) ? "lighthouse" : site);
}

static json_t *toss(const struct view *view)
{
    json_t *site = value_at(plan_result(view, "toss.preview"), "asked.site");
    if (!site || !can_toss(view))
        return NULL;
    size_t most = (size_t)integer_at(view->catalog, "career.toss_birds_max");
    return json_pack("{sOso}", "site", site, "birds", birds_that(view, is_free_and_tame, most));
}

static json_t *decorate(const struct view *view)
{
    json_t *decoration = rng_item(view->rng, value_at(view->state, "loft.decorations"));
    if (!decoration)
        return NULL;
    return json_pack("{sOsb}", "decoration", decoration, "on",
                     !listed_at(view->state, "loft.on_show", json_string_value(decoration)));
}

static json_t *name_strain(const struct view *view)
{
    return json_pack("{ss*}", "name", rng_chance(view->rng, 0.1) ? NULL : plan_name(view));
}

static json_t *write_note(const struct view *view)
{
    json_t *arguments = any_bird(view);
    if (arguments && rng_chance(view->rng, 0.9))
        json_object_set_new(arguments, "text",
                            json_sprintf(NOTE_HEADING "%s on %s", text_at(view->state, "player.id"),
                                         plan_name(view)));
    return arguments;
}

// Often of a bird on offer, whose keeper may have written one.
static json_t *read_note(const struct view *view)
{
    const json_t *listings = value_at(plan_result(view, "market.search"), "listings");
    json_t *offered = value_at(rng_item(view->rng, listings), "id");
    return offered && rng_chance(view->rng, 0.3) ? json_pack("{sO}", "bird", offered)
                                                 : any_bird(view);
}

static json_t *read_register(const struct view *view)
{
    const char *breed = rng_key(view->rng, value_at(view->catalog, "breeds"));
    return json_pack("{ss*}", "breed", RNG_WORD(view->rng, NULL, "racing_homer", breed));
}

const struct move career_moves[] = {
    {"bird.lock", 2, .plan = lock},
    {"bird.pedigree", 2, .plan = any_bird, .query = true},
    {"nest.preview", 4, .plan = any_pair, .query = true},
    {"nest.pair", 40, .plan = pair},
    {"toss.preview", 30, .plan = preview_toss, .query = true, .consulted = true,
     .sequels = {"toss.release"}},
    {"toss.release", 2, .plan = toss},
    {"studbook.read", 1, .plan = plan_always, .query = true},
    {"register.read", 1, .plan = read_register, .query = true},
    {"strain.name", 1, .plan = name_strain},
    {"note.write", 3, .plan = write_note},
    {"note.read", 3, .plan = read_note, .query = true},
    {"loft.decorate", 3, .plan = decorate, .needs = NEEDS_MONTHS},
    {0},
};
