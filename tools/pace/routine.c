#include "pace/fancier.h"

#include "pace/team.h"

enum { COINS_IN_HAND = 20, SHOPPING_COINS_LEAST = 200 };

static void buy_perches(struct keeper *keeper)
{
    if (keeper_coins(keeper) < SHOPPING_COINS_LEAST ||
        integer_at(keeper->state, "loft.perches") == PERCHES_MAX)
        return;
    const json_t *offers = value_at(keeper_ask(keeper, "shop.browse", "{}"), "offers");
    for (size_t i = 0; i < json_array_size(offers); i++) {
        const json_t *offer = json_array_get(offers, i);
        if (text_is(offer, "item", "perches") &&
            keeper_coins(keeper) >= integer_at(offer, "price") + COINS_IN_HAND) {
            keeper_decide(keeper, "shop.buy", "{ss}", "item", "perches");
            return;
        }
    }
}

static void replace_lost_racers(struct keeper *keeper, const struct team *team)
{
    if (team->lacks_cock || team->lacks_hen)
        keeper_decide(keeper, "shop.buy", "{ss,ss,ss}", "item", "bird", "breed", "racing_homer", "sex",
                  team->lacks_cock ? "cock" : "hen");
}

static bool is_spare(const struct member *member)
{
    return member->job == JOB_NONE && member_is_free(member);
}

static bool can_fly(const struct member *member)
{
    return member->job != JOB_NONE && text_is(member->bird, "status", "home") &&
           member_is_tame(member);
}

static void do_to_all(struct keeper *keeper, const char *type, struct team *team,
                      bool (*is_chosen)(const struct member *))
{
    json_t *ids = json_array();
    FOR_EACH_MEMBER (member, team) {
        if (is_chosen(member))
            json_array_append_new(ids, json_string(member->id));
    }
    if (json_array_size(ids) > 0)
        keeper_do(keeper, type, "{sO}", "birds", ids);
    json_decref(ids);
}

static void hand_feed(struct keeper *keeper)
{
    const char *id;
    json_t *bird;
    json_object_foreach (value_at(keeper->state, "birds"), id, bird) {
        if (integer_at(bird, "bond") < BOND_TO_FLY) {
            keeper_do(keeper, "loft.hand_feed", "{}");
            return;
        }
    }
}

// A bird is judged for the show before it can be sold.
static bool has_a_newcomer(const struct fancier *fancier)
{
    const char *id;
    json_t *bird;
    json_object_foreach (value_at(fancier->keeper.state, "birds"), id, bird) {
        if (text_is(bird, "status", "home") && !json_object_get(fancier->show_merits, id))
            return true;
    }
    return false;
}

void routine_morning(struct fancier *fancier)
{
    struct keeper *keeper = &fancier->keeper;
    if (!true_at(keeper->state, "loft.has_trap"))
        keeper_decide(keeper, "shop.buy", "{ss}", "item", "trap");
    trapping_try(keeper, fancier->habit->slips);
    if (has_a_newcomer(fancier))
        entries_study_the_show(fancier);

    struct team team;
    team_pick(&team, fancier);
    do_to_all(keeper, "dealer.sell", &team, is_spare);
    replace_lost_racers(keeper, &team);
    buy_perches(keeper);
    hand_feed(keeper);
    entries_make(fancier);
    rearing_pair(fancier, &team);
    rearing_toss(fancier, &team);
    do_to_all(keeper, "flock.release", &team, can_fly);
    team_free(&team);

    if (fancier->habit->keeps_pets)
        pets_tend(keeper);
}
