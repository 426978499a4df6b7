// A keeper of pigeons: buys the Trap, flies and tames the flock, catches strays, sells the
// dearest, and saves for perches.

#include "bots/mirror.h"
#include "bots/moves.h"

#include <string.h>

enum { FLOCK_KEPT = 6, SMALL_FLOCK = 2, COINS_PUT_BY = 10 };

typedef bool bird_test(const json_t *bird);

static bool is_any(const json_t *bird)
{
    return bird != NULL;
}

static bool is_home(const json_t *bird)
{
    return text_is(bird, "status", "home");
}

static bool is_outside(const json_t *bird)
{
    return text_is(bird, "status", "outside");
}

static bool is_untamed(const json_t *bird)
{
    return integer_at(bird, "bond") < 100;
}

static bool can_fly(const json_t *bird)
{
    return is_home(bird) && !is_untamed(bird);
}

static bool has_flown(const json_t *bird)
{
    return true_at(bird, "flew_today");
}

static bool is_worth_selling(const json_t *bird)
{
    return is_home(bird) && !has_flown(bird) && text_is(bird, "origin", "stray");
}

// The ids of at most `most` of them.
static json_t *birds_that(const struct view *view, bird_test *test, size_t most)
{
    json_t *birds = value_at(view->state, "birds");
    json_t *ids = json_array();
    const char *id;
    const json_t *bird;
    json_object_foreach (birds, id, bird) {
        if (test(bird))
            json_array_append_new(ids, json_string_nocheck(id));
    }
    while (json_array_size(ids) > most)
        json_array_remove(ids, chance_below(view->chance, json_array_size(ids)));
    return ids;
}

static size_t count_birds(const struct view *view, bird_test *test)
{
    json_t *birds = value_at(view->state, "birds");
    size_t count = 0;
    const char *id;
    const json_t *bird;
    json_object_foreach (birds, id, bird)
        count += test(bird);
    return count;
}

static json_t *with_birds(const struct view *view, bird_test *test, size_t most)
{
    if (count_birds(view, test) == 0)
        return NULL;
    return json_pack("{so}", "birds", birds_that(view, test, most));
}

static const char *any_bird(const struct view *view)
{
    return chance_key(view->chance, value_at(view->state, "birds"));
}

static int64_t free_perches(const struct view *view)
{
    return integer_at(view->state, "loft.perches") - (int64_t)count_birds(view, is_any);
}

static json_t *show_screen(const struct view *view)
{
    bool shows_flock = strcmp(view->screen, "loft") == 0 || strcmp(view->screen, "outside") == 0;
    if (!shows_flock)
        return json_pack("{ss}", "screen", CHANCE_WORD(view->chance, "loft", "outside"));
    if (!chance_of(view->chance, 0.05))
        return NULL;
    return json_pack("{ss}", "screen",
                     CHANCE_WORD(view->chance, "aviary", "garden", "shop", "journal", "none"));
}

static json_t *release(const struct view *view)
{
    if (count_birds(view, has_flown) > 0 && !chance_of(view->chance, 0.005))
        return NULL;
    return with_birds(view, can_fly, chance_of(view->chance, 0.15) ? SMALL_FLOCK : SIZE_MAX);
}

static json_t *recall(const struct view *view)
{
    return plan_if(count_birds(view, is_outside) > 0);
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
    return plan_if(!true_at(view->state, "loft.hand_fed_today") && count_birds(view, is_untamed));
}

static bool trap_is_free(const struct view *view)
{
    return true_at(view->state, "loft.has_trap") && !value_at(view->state, "attempt");
}

static json_t *begin_attempt(const struct view *view)
{
    return plan_if(trap_is_free(view) && value_at(view->state, "stray") &&
                   !true_at(view->state, "stray.frightened") && free_perches(view) > 0);
}

static json_t *practise(const struct view *view)
{
    return plan_if(trap_is_free(view) && count_birds(view, is_home) > 0);
}

static const char *best_trap_move(const json_t *attempt)
{
    bool inside = integer_at(attempt, "distance") == 0;
    if (integer_at(attempt, "turns_left") == 1 ||
        (inside && text_is(attempt, "posture", "feeding")))
        return "pull";
    if (!inside && text_is(attempt, "posture", "curious") && integer_at(attempt, "grain") > 0)
        return "scatter";
    return "wait";
}

static json_t *play_trap(const struct view *view)
{
    const json_t *attempt = value_at(view->state, "attempt");
    if (!attempt)
        return NULL;
    bool bored = true_at(attempt, "practice") && chance_of(view->chance, 0.3);
    return json_pack("{ss}", "move", bored ? "give_up" : best_trap_move(attempt));
}

static bool is_wanted(const struct view *view, const json_t *offer)
{
    int64_t left = integer_at(view->state, "loft.coins") - integer_at(offer, "price");
    size_t birds = count_birds(view, is_any);
    if (text_is(offer, "item", "perches"))
        return left >= COINS_PUT_BY &&
               integer_at(offer, "perches") > integer_at(view->state, "loft.perches");
    if (text_is(offer, "item", "bird"))
        return left >= 0 && free_perches(view) > 0 &&
               (birds < FLOCK_KEPT - 1 || chance_of(view->chance, 0.002));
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
    const json_t *shop = json_object_get(view->results, "shop.browse");
    const json_t *offer = chance_item(view->chance, value_at(shop, "offers"));
    if (!offer || !is_wanted(view, offer))
        return NULL;
    if (!text_is(offer, "item", "bird"))
        return json_pack("{ss}", "item", text_at(offer, "item"));
    return json_pack("{ssssss}", "item", "bird", "breed", text_at(offer, "breed"), "sex",
                     CHANCE_WORD(view->chance, "cock", "hen"));
}

// Most strays are sold at once. Those that are not get tamed, and the flock grows with the loft.
static json_t *sell(const struct view *view)
{
    bool has_room = free_perches(view) > 2;
    if (count_birds(view, is_any) <= FLOCK_KEPT || (has_room && !chance_of(view->chance, 0.05)))
        return NULL;
    return with_birds(view, is_worth_selling, 2);
}

static json_t *if_away_report(const struct view *view)
{
    return plan_if(value_at(view->state, "away"));
}

const struct move loft_moves[] = {
    {"screen.show", 200, .plan = show_screen},
    {"flock.release", 2000, .plan = release},
    {"flock.recall", 3, .plan = recall},
    {"flock.preview", 4, .plan = preview, .query = true},
    {"bird.keep_home", 2, .plan = keep_home},
    {"bird.rename", 3, .plan = rename_bird},
    {"loft.hand_feed", 200, .plan = hand_feed},
    {"trap.begin", 1000, .plan = begin_attempt},
    {"trap.practise", 6, .plan = practise, .counter = "loft.practices"},
    {"trap.play", 2000, .plan = play_trap},
    {"shop.browse", 8, .plan = plan_always, .query = true, .consulted = true},
    {"shop.buy", 1000, .plan = buy, .trace = "bought"},
    {"dealer.sell", 300, .plan = sell, .trace = "sold"},
    {"journal.read", 2, .plan = plan_always, .query = true},
    {"away.read", 5, .plan = if_away_report, .query = true},
    {"away.dismiss", 30, .plan = if_away_report},
    {0},
};
