// A trader: sells spare birds, stands cocks at stud, buys and hires, and deals with ringed strays.

#include "support/bots/birds.h"
#include "support/bots/mirror.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_TO_SELL = 6, OFFERS_MOST = 2 };

static const struct span prices = {5, 50};

bool plan_can_trade(const json_t *results)
{
    const json_t *page = json_object_get(results, "market.search");
    return page && !value_at(page, "refusal");
}

static bool is_reserved(const struct view *view, const char *bird)
{
    return bird && view->reserved_bird && strcmp(bird, view->reserved_bird) == 0;
}

static json_t *search(const struct view *view)
{
    struct rng *rng = view->rng;
    if (true_at(view->state, "player.guest") && !rng_chance(rng, 0.03))
        return NULL;
    const char *offer = RNG_WORD(rng, "sale", "stud");
    const char *sort = RNG_WORD(rng, "cheapest", "best", "newest_bird");
    json_t *arguments = json_pack("{ssss}", "offer", offer, "sort", sort);
    if (rng_chance(rng, 0.2))
        json_object_set_new(arguments, "speed", json_integer(50));
    if (rng_chance(rng, 0.2))
        json_object_set_new(arguments, "price_most", json_integer(rng_within(rng, prices)));
    json_t *next = value_at(plan_result(view, "market.search"), "next");
    if (next && rng_chance(rng, 0.1))
        json_object_set(arguments, "after", next);
    return arguments;
}

static bool is_on_offer(const struct view *view, const json_t *bird)
{
    (void)view;
    return value_at(bird, "price") != NULL;
}

static bool is_spare(const struct view *view, const json_t *bird)
{
    return is_free(view, bird) && !true_at(bird, "locked");
}

static json_t *offer_one(const struct view *view, bird_test *test)
{
    if (!plan_can_trade(view->results) || birds_count(view, is_present) < FEWEST_TO_SELL ||
        birds_count(view, is_on_offer) >= OFFERS_MOST)
        return NULL;
    json_int_t price = rng_within(view->rng, prices);
    return json_pack("{sssI}", "bird", birds_pick(view, test), "price", price);
}

static json_t *list(const struct view *view)
{
    return offer_one(view, is_spare);
}

static json_t *offer_stud(const struct view *view)
{
    return offer_one(view, is_breeding_cock);
}

static json_t *withdraw(const struct view *view)
{
    const char *bird = birds_pick(view, is_on_offer);
    return is_reserved(view, bird) ? NULL : json_pack("{ss}", "bird", bird);
}

// Another keeper's, from the last search. It may be gone by now.
static const json_t *any_listing(const struct view *view, const char *status)
{
    const json_t *page = plan_result(view, "market.search");
    const json_t *listing = rng_item(view->rng, value_at(page, "listings"));
    bool suits = plan_can_trade(view->results) && text_is(listing, "bird.status", status) &&
                 !text_is(listing, "bird.keeper_id", text_at(view->state, "player.id")) &&
                 !is_reserved(view, text_at(listing, "id"));
    return suits ? listing : NULL;
}

static json_t *buy(const struct view *view)
{
    const json_t *listing = any_listing(view, "listed");
    json_int_t price = integer_at(listing, "bird.price");
    if (!listing || free_perches(view) < 1 || !can_pay(view, price))
        return NULL;
    return json_pack("{sssI}", "bird", text_at(listing, "id"), "price", price);
}

static json_t *hire(const struct view *view)
{
    const json_t *listing = any_listing(view, "at_stud");
    json_int_t price = integer_at(listing, "bird.price");
    if (!listing || !can_nest(view, price))
        return NULL;
    return json_pack("{sssssI}", "cock", text_at(listing, "id"), "hen",
                     birds_pick(view, is_breeding_hen), "price", price);
}

// The stray's id settles whether it is wanted, so that the bot does not waver from day to day.
static bool covets_stray(const struct view *view)
{
    return strtoll(text_at(view->state, "stray.bird"), NULL, 10) % 2 == 0 && free_perches(view) > 0;
}

static json_t *send_home(const struct view *view)
{
    return plan_if(value_at(view->state, "stray.ringed_keeper") && !covets_stray(view));
}

static json_t *keep(const struct view *view)
{
    return plan_if(true_at(view->state, "stray.caught") && covets_stray(view));
}

static json_t *quote(const struct view *view)
{
    return json_pack("{sI}", "price", (json_int_t)rng_within(view->rng, prices));
}

const struct move market_moves[] = {
    {"market.search", 50, .plan = search, .query = true, .consulted = true,
     .sequels = {"market.buy", "stud.pair"}},
    {"market.quote", 2, .plan = quote, .query = true},
    {"market.list", 25, .plan = list},
    {"market.withdraw", 5, .plan = withdraw},
    {"market.buy", 3, .plan = buy, .trace = "market_bought"},
    {"stud.offer", 10, .plan = offer_stud},
    {"stud.pair", 3, .plan = hire},
    {"ringed.send_home", 1000, .plan = send_home, .trace = "ringed_sent", .needs = NEEDS_MONTHS},
    {"ringed.keep", 2000, .plan = keep, .trace = "ringed_kept", .needs = NEEDS_MONTHS},
    {0},
};
