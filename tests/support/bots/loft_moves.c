// A keeper of pigeons: buys the Trap, flies and tames the flock, catches strays, sells the
// dearest, and saves for perches.

#include "support/bots/birds.h"
#include "support/bots/mirror.h"

#include <string.h>

enum {
    FLOCK_KEPT = 6,
    SMALL_FLOCK = 2,
    COINS_PUT_BY = 10,
    RESTS_ONE_DAY_IN = 4,
    WELL_OFF_COINS = 150
};

static bool is_home(const struct view *view, const json_t *bird)
{
    (void)view;
    return text_is(bird, "status", "home");
}

static bool is_outside(const struct view *view, const json_t *bird)
{
    (void)view;
    return text_is(bird, "status", "outside");
}

static bool is_untamed(const struct view *view, const json_t *bird)
{
    return !is_tame(view, bird);
}

// A day's rest leaves a bird free for a nest, a toss, a race or the market.
static bool can_fly(const struct view *view, const json_t *bird)
{
    return is_home(view, bird) && is_tame(view, bird) &&
           birds_age(view, bird) % RESTS_ONE_DAY_IN != 0;
}

static bool has_flown(const struct view *view, const json_t *bird)
{
    (void)view;
    return true_at(bird, "flew_today");
}

static bool is_worth_selling(const struct view *view, const json_t *bird)
{
    return is_free(view, bird) && !true_at(bird, "locked") && !text_is(bird, "origin", "starter");
}

static const char *any_bird(const struct view *view)
{
    return rng_key(view->rng, value_at(view->state, "birds"));
}

static json_t *show_screen(const struct view *view)
{
    bool shows_flock = strcmp(view->screen, "loft") == 0 || strcmp(view->screen, "outside") == 0;
    if (!shows_flock)
        return json_pack("{ss}", "screen", RNG_WORD(view->rng, "loft", "outside"));
    if (!rng_chance(view->rng, 0.05))
        return NULL;
    return json_pack("{ss}", "screen",
                     RNG_WORD(view->rng, "aviary", "garden", "shop", "journal", "toss", "races",
                              "market", "town", "none"));
}

static json_t *release(const struct view *view)
{
    if (birds_count(view, has_flown) > 0 && !rng_chance(view->rng, 0.005))
        return NULL;
    return birds_as_arguments(view, can_fly, rng_chance(view->rng, 0.15) ? SMALL_FLOCK : SIZE_MAX);
}

static json_t *recall(const struct view *view)
{
    return plan_if(birds_count(view, is_outside) > 0);
}

static json_t *preview(const struct view *view)
{
    return json_pack("{so}", "birds", birds_that(view, can_fly, SIZE_MAX));
}

static json_t *keep_home(const struct view *view)
{
    return json_pack("{ss}", "bird", any_bird(view));
}

static json_t *rename_bird(const struct view *view)
{
    const char *bird = any_bird(view);
    return json_pack("{ssss}", "bird", bird, "name", plan_name(view));
}

static json_t *hand_feed(const struct view *view)
{
    return plan_if(!true_at(view->state, "loft.hand_fed_today") && birds_count(view, is_untamed));
}

static json_t *set_routine(const struct view *view)
{
    return json_pack("{sb}", "on", rng_chance(view->rng, 0.5));
}

static bool trap_is_free(const struct view *view)
{
    return true_at(view->state, "loft.has_trap") && !value_at(view->state, "attempt");
}

static json_t *begin_attempt(const struct view *view)
{
    return plan_if(trap_is_free(view) && value_at(view->state, "stray") &&
                   !true_at(view->state, "stray.frightened") &&
                   !true_at(view->state, "stray.caught") && free_perches(view) > 0);
}

static json_t *autoplay(const struct view *view)
{
    return true_at(view->state, "stray.known_breed") ? begin_attempt(view) : NULL;
}

static json_t *practise(const struct view *view)
{
    return plan_if(trap_is_free(view) && birds_count(view, is_home) > 0);
}

static json_t *play_trap(const struct view *view)
{
    const json_t *attempt = value_at(view->state, "attempt");
    if (!attempt)
        return NULL;
    bool bored = true_at(attempt, "practice") && rng_chance(view->rng, 0.3);
    return json_pack("{ss}", "move", bored ? "give_up" : text_at(attempt, "advised"));
}

static bool is_wanted(const struct view *view, const json_t *offer)
{
    int64_t left = integer_at(view->state, "loft.coins") - integer_at(offer, "price");
    size_t birds = birds_count(view, is_present);
    if (text_is(offer, "item", "perches"))
        return left >= COINS_PUT_BY &&
               integer_at(offer, "perches") > integer_at(view->state, "loft.perches");
    if (text_is(offer, "item", "bird"))
        return left >= 0 && free_perches(view) > 0 &&
               (birds < FLOCK_KEPT - 1 || rng_chance(view->rng, 0.002));
    if (text_is(offer, "item", "decoration"))
        return left >= COINS_PUT_BY && rng_chance(view->rng, 0.1) &&
               !listed_at(view->state, "loft.decorations", text_at(offer, "decoration"));
    if (text_is(offer, "item", "dna_test"))
        return left >= COINS_PUT_BY && rng_chance(view->rng, 0.02);
    return text_is(offer, "item", "spare_bird") && birds == 0;
}

static json_t *buy(const struct view *view)
{
    if (!true_at(view->state, "loft.has_trap")) {
        bool spare = integer_at(view->state, "loft.coins") < 150;
        if (spare && integer_at(view->state, "loft.day") < 25)
            return NULL;
        return json_pack("{ss}", "item", spare ? "spare_trap" : "trap");
    }
    const json_t *shop = plan_result(view, "shop.browse");
    const json_t *offer = rng_item(view->rng, value_at(shop, "offers"));
    if (!offer || !is_wanted(view, offer))
        return NULL;
    if (text_is(offer, "item", "decoration"))
        return json_pack("{ssss}", "item", "decoration", "decoration",
                         text_at(offer, "decoration"));
    if (text_is(offer, "item", "dna_test"))
        return json_pack("{ssss}", "item", "dna_test", "bird", any_bird(view));
    if (!text_is(offer, "item", "bird"))
        return json_pack("{sssI}", "item", text_at(offer, "item"), "price",
                         (json_int_t)integer_at(offer, "price"));
    return json_pack("{ssssss}", "item", "bird", "breed", text_at(offer, "breed"), "sex",
                     RNG_WORD(view->rng, "cock", "hen"));
}

// Most strays are sold at once. Those that are not get tamed, and the flock grows with the loft.
static json_t *sell(const struct view *view)
{
    bool can_keep = free_perches(view) > 2 && can_pay(view, WELL_OFF_COINS);
    if (birds_count(view, is_present) < FLOCK_KEPT || (can_keep && !rng_chance(view->rng, 0.05)))
        return NULL;
    return birds_as_arguments(view, is_worth_selling, 2);
}

static json_t *if_away_report(const struct view *view)
{
    return plan_if(value_at(view->state, "away"));
}

static json_t *mark_news_seen(const struct view *view)
{
    json_int_t latest = integer_at(view->state, "loft.news_latest");
    if (latest == integer_at(view->state, "loft.news_seen"))
        return NULL;
    return json_pack("{sI}", "through", latest);
}

static json_t *dismiss_tip(const struct view *view)
{
    return json_pack("{ss}", "tip", rng_chance(view->rng, 0.5) ? "hawk" : "eggs");
}

const struct move loft_moves[] = {
    {"screen.show", 200, .plan = show_screen},
    {"flock.release", 2000, .plan = release},
    {"flock.recall", 3, .plan = recall},
    {"flock.preview", 4, .plan = preview, .query = true},
    {"bird.keep_home", 2, .plan = keep_home},
    {"bird.rename", 3, .plan = rename_bird},
    {"loft.hand_feed", 200, .plan = hand_feed},
    {"routine.set", 3, .plan = set_routine},
    {"trap.begin", 1000, .plan = begin_attempt},
    {"trap.practise", 6, .plan = practise, .counter = "loft.practices"},
    {"trap.play", 2000, .plan = play_trap},
    {"trap.autoplay", 1000, .plan = autoplay, .needs = NEEDS_MONTHS},
    {"shop.browse", 8, .plan = plan_always, .query = true, .consulted = true},
    // The Trap opens the street, and a bot must have a roof by the first round.
    {"shop.buy", 1000, .plan = buy, .trace = "bought", .sequels = {"street.read"}},
    {"dealer.sell", 300, .plan = sell, .trace = "sold"},
    {"statement.read", 2, .plan = plan_always, .query = true},
    {"journal.read", 2, .plan = plan_always, .query = true},
    {"away.read", 5, .plan = if_away_report, .query = true},
    {"away.dismiss", 30, .plan = if_away_report},
    {"news.read", 2, .plan = plan_always, .query = true},
    {"news.mark_seen", 10, .plan = mark_news_seen},
    {"guide.restart", 1, .plan = plan_always},
    {"guide.skip", 1, .plan = plan_always},
    {"tip.dismiss", 1, .plan = dismiss_tip},
    {0},
};
