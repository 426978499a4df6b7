// A competitor: enters races and shows, watches them, and follows the tables.

#include "support/audit/stakes.h"
#include "support/bots/birds.h"
#include "support/bots/mirror.h"

enum { STARTS_FORECAST = 3, RACING_AGE_DAYS = 30 };

static json_t *preview(const struct view *view)
{
    const struct stakes *stakes = stakes_highest_division(view->state);
    if (rng_chance(view->rng, 0.6))
        stakes = stakes_of(RNG_WORD(view->rng, "club", "show"));
    if (!can_pay(view, stakes->fee) || birds_count(view, is_free_and_tame) == 0)
        return NULL;
    return json_pack("{ss}", "contest", stakes->contest);
}

static json_t *enter(const struct view *view)
{
    const json_t *terms = plan_result(view, "contest.preview");
    if (!terms || value_at(terms, "refusal") || !can_pay(view, integer_at(terms, "fee")))
        return NULL;
    size_t ahead = rng_chance(view->rng, 0.2) ? rng_below(view->rng, STARTS_FORECAST) : 0;
    const json_t *start = ahead ? json_array_get(value_at(terms, "forecast"), ahead) : NULL;
    return json_pack("{sssssO*}", "contest", text_at(terms, "contest"), "bird",
                     birds_pick(view, is_free_and_tame), "starts_ms", value_at(start, "starts_ms"));
}

static bool is_entered(const struct view *view, const json_t *bird)
{
    (void)view;
    return value_at(bird, "heat") != NULL;
}

static json_t *withdraw(const struct view *view)
{
    return json_pack("{ss}", "bird", birds_pick(view, is_entered));
}

// Its own bird's heat, or else the last that it heard of, which may be long over.
static json_t *watch(const struct view *view)
{
    const char *bird = birds_pick(view, is_entered);
    const json_t *source = bird ? json_object_get(value_at(view->state, "birds"), bird)
                                : plan_result(view, "contest.preview");
    return json_pack("{sO}", "heat", value_at(source, "heat"));
}

static json_t *read_entries(const struct view *view)
{
    const char *bird = rng_chance(view->rng, 0.5) ? birds_pick(view, is_present) : NULL;
    const char *board =
        rng_chance(view->rng, 0.5) ? RNG_WORD(view->rng, "racing", "showing") : NULL;
    return json_pack("{ss*ss*sb}", "bird", bird, "board", board, "unsettled",
                     rng_chance(view->rng, 0.2));
}

static json_t *read_leaderboard(const struct view *view)
{
    int page = (int)rng_below(view->rng, 3);
    return json_pack("{sssi}", "board", RNG_WORD(view->rng, "racing", "showing"), "page", page);
}

static bool is_derby_bird(const struct view *view, const json_t *bird)
{
    return json_equal(value_at(bird, "breeder"), value_at(view->state, "player.id")) &&
           is_present(view, bird) && is_tame(view, bird) &&
           birds_age(view, bird) >= RACING_AGE_DAYS;
}

static json_t *enter_derby(const struct view *view)
{
    return json_pack("{ss}", "bird", birds_pick(view, is_derby_bird));
}

static json_t *read_derby_results(const struct view *view)
{
    const json_t *latest = json_array_get(value_at(plan_result(view, "derby.roll"), "derbies"), 0);
    return json_pack("{sIsi}", "season", latest ? integer_at(latest, "season") : 1, "page",
                     (int)rng_below(view->rng, 2));
}

const struct move contest_moves[] = {
    {"contest.preview", 30, .plan = preview, .query = true, .consulted = true,
     .sequels = {"contest.enter"}},
    {"contest.enter", 2, .plan = enter, .sequels = {"contest.watch"}},
    {"contest.withdraw", 2, .plan = withdraw},
    {"contest.watch", 3, .plan = watch, .query = true},
    {"contest.entries", 2, .plan = read_entries, .query = true},
    {"leaderboard.read", 1, .plan = read_leaderboard, .query = true},
    {"derby.preview", 1, .plan = plan_always, .query = true},
    {"derby.enter", 2, .plan = enter_derby, .needs = NEEDS_MONTHS},
    {"derby.roll", 1, .plan = plan_always, .query = true, .consulted = true,
     .sequels = {"derby.results"}},
    {"derby.results", 1, .plan = read_derby_results, .query = true},
    {0},
};
