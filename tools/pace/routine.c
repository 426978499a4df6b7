#include "pace/fancier.h"

#include "game/core/calendar.h"
#include "pace/orders.h"

enum { COINS_IN_HAND = 20, SHOPPING_COINS_LEAST = 200, DERBY_LOOK_EVERY_DAYS = 8 };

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
        keeper_decide(keeper, "shop.buy", "{ss,ss,ss}", "item", "bird", "breed", "racing_homer",
                      "sex", team->lacks_cock ? "cock" : "hen");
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
    if (true_at(keeper->state, "loft.hand_fed_today"))
        return;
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

// It is offered once the guide is over. After a hawk's kill it has to be switched on again.
static void leave_chores_to_the_routine(struct keeper *keeper, int64_t morning_ms)
{
    const json_t *loft = value_at(keeper->state, "loft");
    if (integer_at(loft, "strays_caught") < integer_at(loft, "guided_until"))
        return;
    if (!text_is(loft, "routine", "on"))
        keeper_do(keeper, "routine.set", "{sb}", "on", true);
    int64_t wait_ms = morning_ms + TICK_LENGTH_MS - seeded_realm_now_ms(keeper->realm);
    if (wait_ms > 0)
        seeded_realm_pass(keeper->realm, wait_ms);
}

static void name_the_strain(struct keeper *keeper)
{
    if (!value_at(keeper->state, "loft.strain") &&
        listed_at(keeper->state, "loft.goals", "first_chicks"))
        keeper_decide(keeper, "strain.name", "{ss}", "name", "Rooftop Blues");
}

// What needs a bird at home comes first, since the routine soon sends the flock out.
void routine_morning(struct fancier *fancier)
{
    struct keeper *keeper = &fancier->keeper;
    int64_t morning_ms = seeded_realm_now_ms(keeper->realm);
    bool is_basic = fancier->habit->keeps_to_basics;
    if (!true_at(keeper->state, "loft.has_trap"))
        keeper_decide(keeper, "shop.buy", "{ss}", "item", "trap");
    if (!is_basic)
        orders_attend(fancier);
    if (has_a_newcomer(fancier))
        entries_study_the_show(fancier);

    struct team team;
    team_pick(&team, fancier);
    do_to_all(keeper, "dealer.sell", &team, is_spare);
    entries_make(fancier);
    rearing_pair(fancier, &team);
    rearing_toss(fancier, &team);
    if (!is_basic)
        leave_chores_to_the_routine(keeper, morning_ms);
    do_to_all(keeper, "flock.release", &team, can_fly);
    hand_feed(keeper);
    replace_lost_racers(keeper, &team);
    team_free(&team);

    trapping_try(keeper, fancier->habit);
    buy_perches(keeper);
    if (!is_basic)
        name_the_strain(keeper);
    if (!is_basic && integer_at(keeper->state, "loft.day") % DERBY_LOOK_EVERY_DAYS == 0)
        entries_for_the_derby(fancier);
    if (fancier->habit->keeps_pets)
        pets_tend(keeper);
}

void fancier_join(struct fancier *fancier, const struct habit *habit, struct seeded_realm *realm)
{
    *fancier = (struct fancier){
        .habit = habit,
        .timetable = json_object(),
        .show_merits = json_object(),
        .order_stock = json_object(),
        .shopped_for = json_object(),
        .sitting_for = json_object(),
    };
    keeper_join(&fancier->keeper, realm);
    fancier->keeper.pause_ms = habit->pause_ms;
}

void fancier_free(struct fancier *fancier)
{
    keeper_free(&fancier->keeper);
    json_decref(fancier->timetable);
    json_decref(fancier->show_merits);
    json_decref(fancier->board);
    json_decref(fancier->order_stock);
    json_decref(fancier->shopped_for);
    json_decref(fancier->sitting_for);
}
