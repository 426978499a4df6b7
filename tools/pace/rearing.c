#include "pace/orders.h"

#include <math.h>

enum { COCKS_COMPARED = 3, NEST_COINS_LEAST = 30 };

static const double unclaimed_chance_least = 0.25;

static bool has_chicks_in_a_nest(const struct keeper *keeper, const struct member *member)
{
    const char *box;
    json_t *nest;
    json_object_foreach (value_at(keeper->state, "nests"), box, nest) {
        if (text_is(nest, member->cock ? "cock" : "hen", member->id))
            return true;
    }
    return false;
}

// A racer is trained first.
static bool may_sit(const struct fancier *fancier, const struct member *member, enum job job)
{
    return member->job == job && member->adult && member_is_free(member) &&
           (job != JOB_RACING || member_is_trained(member)) &&
           (fancier->habit->overworks_parents || !has_chicks_in_a_nest(&fancier->keeper, member));
}

static double promise_of(struct keeper *keeper, const struct member *cock, const struct member *hen)
{
    const json_t *potentials =
        value_at(keeper_ask(keeper, "nest.preview", "{ss,ss}", "cock", cock->id, "hen", hen->id),
                 "potentials");
    return (double)(integer_at(potentials, "speed.mean") + integer_at(potentials, "stamina.mean") +
                    integer_at(potentials, "navigation.mean") +
                    integer_at(potentials, "power.mean"));
}

static const struct member *mate_for(struct fancier *fancier, struct team *team,
                                     const struct member *hen)
{
    const struct member *best = NULL;
    double best_promise = 0;
    int compared = 0;
    FOR_EACH_MEMBER (cock, team) {
        if (!cock->cock || !may_sit(fancier, cock, hen->job))
            continue;
        if (!fancier->habit->weighs_inbreeding || hen->job != JOB_RACING)
            return cock;
        double promise = compared++ < COCKS_COMPARED ? promise_of(&fancier->keeper, cock, hen) : 0;
        if (promise > best_promise) {
            best = cock;
            best_promise = promise;
        }
    }
    return best;
}

bool rearing_start_nest(struct fancier *fancier, const struct member *cock,
                        const struct member *hen, enum job purpose)
{
    if (!keeper_decide(&fancier->keeper, "nest.pair", "{ss,ss}", "cock", cock->id, "hen", hen->id))
        return false;
    json_object_set_new(fancier->sitting_for, hen->id, json_integer(purpose));
    return true;
}

static bool pair_for(struct fancier *fancier, struct team *team, enum job job)
{
    FOR_EACH_MEMBER (hen, team) {
        if (hen->cock || !may_sit(fancier, hen, job))
            continue;
        const struct member *cock = mate_for(fancier, team, hen);
        return cock && rearing_start_nest(fancier, cock, hen, job);
    }
    return false;
}

// That a chick is the first of its colour and breed in the realm.
static double unclaimed_chance(struct keeper *keeper, const struct member *cock,
                               const struct member *hen)
{
    const json_t *chicks = value_at(
        keeper_ask(keeper, "nest.preview", "{ss,ss}", "cock", cock->id, "hen", hen->id), "chicks");
    double chance = 0;
    for (size_t i = 0; i < json_array_size(chicks); i++) {
        const json_t *chick = json_array_get(chicks, i);
        chance += true_at(chick, "unclaimed") ? json_number_value(value_at(chick, "chance")) : 0;
    }
    return chance;
}

static bool may_sit_for_the_register(const struct member *member)
{
    return member->job != JOB_RACING && member->adult && member_is_free(member) &&
           !true_at(member->bird, "cross");
}

static bool pair_for_the_register(struct fancier *fancier, struct team *team)
{
    FOR_EACH_MEMBER (hen, team) {
        if (hen->cock || !may_sit_for_the_register(hen))
            continue;
        FOR_EACH_MEMBER (cock, team) {
            if (cock->cock && cock->breed == hen->breed && may_sit_for_the_register(cock) &&
                unclaimed_chance(&fancier->keeper, cock, hen) >= unclaimed_chance_least)
                return rearing_start_nest(fancier, cock, hen, JOB_BREEDING);
        }
    }
    return false;
}

static int nests_for_orders(const struct fancier *fancier)
{
    int count = 0;
    const char *box;
    json_t *nest;
    json_object_foreach (value_at(fancier->keeper.state, "nests"), box, nest)
        count += integer_at(fancier->sitting_for, text_at(nest, "hen")) == JOB_BREEDING;
    return count;
}

// Orders have the first call on a nest box, and the register the last.
void rearing_pair(struct fancier *fancier, struct team *team)
{
    const struct keeper *keeper = &fancier->keeper;
    const struct habit *habit = fancier->habit;
    int nests = (int)json_object_size(value_at(keeper->state, "nests"));
    if (nests >= integer_at(keeper->state, "loft.nest_boxes") ||
        keeper_coins(keeper) < NEST_COINS_LEAST)
        return;
    int for_orders = nests_for_orders(fancier), for_sport = nests - for_orders;
    bool orders_have_room = for_orders < habit->order_nests;
    if (orders_have_room && orders_pair(fancier, team))
        return;
    bool shows_turn = habit->breeds_for_show && for_sport > 0;
    if (for_sport < habit->nests_most && ((shows_turn && pair_for(fancier, team, JOB_SHOWING)) ||
                                          pair_for(fancier, team, JOB_RACING)))
        return;
    if (orders_have_room && for_sport > 0)
        pair_for_the_register(fancier, team);
}

static double worst_risk(struct keeper *keeper, const char *site, const json_t *basket)
{
    const json_t *birds =
        value_at(keeper_ask(keeper, "toss.preview", "{ss}", "site", site), "birds");
    double worst = 0;
    for (size_t i = 0; i < json_array_size(basket); i++) {
        const json_t *bird = value_at(birds, json_string_value(json_array_get(basket, i)));
        worst = fmax(worst, json_number_value(value_at(bird, "risk")));
    }
    return worst;
}

void rearing_toss(struct fancier *fancier, struct team *team)
{
    struct keeper *keeper = &fancier->keeper;
    size_t room = (size_t)integer_at(keeper->realm->catalog, "career.toss_birds_max");
    json_t *basket = json_array();
    FOR_EACH_MEMBER (member, team) {
        if (member->job == JOB_RACING && member_is_free(member) && member_is_tame(member) &&
            !member_is_trained(member) && json_array_size(basket) < room)
            json_array_append_new(basket, json_string(member->id));
    }
    if (json_array_size(basket) > 0) {
        const char *const *site = fancier->habit->toss_sites;
        while (site[1] && worst_risk(keeper, *site, basket) > fancier->habit->toss_risk_most)
            site++;
        keeper_do(keeper, "toss.release", "{ss,sO}", "site", *site, "birds", basket);
    }
    json_decref(basket);
}
