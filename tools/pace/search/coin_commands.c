#include "pace/search/loop_search.h"

#include "game/birds/bird.h"
#include "pace/team.h"

#include <string.h>

static struct rng *chance_at(const struct keeper *keeper)
{
    return &keeper->realm->rng;
}

// Mostly one whose `key` has that value, if there is one, and otherwise any.
static const char *bird_with(const struct keeper *keeper, const char *key, const char *value)
{
    json_t *birds = value_at(keeper->state, "birds");
    const char *id = NULL;
    for (int tries = 0; tries < 8; tries++) {
        id = rng_key(chance_at(keeper), birds);
        if (!id || text_is(value_at(birds, id), key, value))
            break;
    }
    return id ? id : "1";
}

static const char *bird_at_home(const struct keeper *keeper)
{
    return bird_with(keeper, "status", "home");
}

static const json_t *any_of(const struct keeper *keeper, const json_t *list)
{
    size_t count = json_array_size(list);
    return count ? json_array_get(list, rng_below(chance_at(keeper), count)) : NULL;
}

static json_int_t price_of(const struct keeper *seller, const char *id)
{
    json_int_t price = integer_at(keeper_bird(seller, id), "price");
    return price ? price : 1;
}

static json_t *nothing(const struct actors *actors)
{
    (void)actors;
    return json_object();
}

static json_t *a_homer(const struct actors *actors)
{
    (void)actors;
    return json_pack("{ss}", "breed", "racing_homer");
}

static json_t *a_bird(const struct actors *actors)
{
    return json_pack("{ss}", "bird", bird_at_home(actors->keeper));
}

static json_t *a_list(const struct actors *actors)
{
    return json_pack("{s[s]}", "birds", bird_at_home(actors->keeper));
}

static json_t *a_flock(const struct actors *actors)
{
    json_t *ids = json_array(), *bird;
    const char *id;
    json_object_foreach (value_at(actors->keeper->state, "birds"), id, bird) {
        if (text_is(bird, "status", "home") && integer_at(bird, "bond") == BOND_TO_FLY)
            json_array_append_new(ids, json_string(id));
    }
    if (json_array_size(ids) == 0)
        json_array_append_new(ids, json_string(bird_at_home(actors->keeper)));
    return json_pack("{so}", "birds", ids);
}

static json_t *a_pair(const struct actors *actors)
{
    return json_pack("{ss,ss}", "cock", bird_with(actors->keeper, "sex", "cock"), "hen",
                     bird_with(actors->keeper, "sex", "hen"));
}

static json_t *a_long_toss(const struct actors *actors)
{
    return json_pack("{ss,s[s]}", "site", "lighthouse", "birds", bird_at_home(actors->keeper));
}

static json_t *a_trap_move(const struct actors *actors)
{
    const char *advised = text_at(actors->keeper->state, "attempt.advised");
    return json_pack("{ss}", "move", *advised ? advised : "wait");
}

static json_t *an_entry(const struct actors *actors)
{
    return json_pack("{ss,ss}", "bird", bird_at_home(actors->keeper), "contest",
                     RNG_WORD(chance_at(actors->keeper), "club", "regional", "show"));
}

static json_t *a_later_entry(const struct actors *actors)
{
    const json_t *forecast = value_at(
        keeper_ask(actors->keeper, "contest.preview", "{ss}", "contest", "club"), "forecast");
    const json_t *start = any_of(actors->keeper, forecast);
    return json_pack("{ss,ss,sO}", "bird", bird_at_home(actors->keeper), "contest", "club",
                     "starts_ms", value_at(start, "starts_ms"));
}

static json_t *an_entered_bird(const struct actors *actors)
{
    const char *status = RNG_WORD(chance_at(actors->keeper), "racing", "showing");
    return json_pack("{ss}", "bird", bird_with(actors->keeper, "status", status));
}

// From prices at which the market's fee rounds to nothing.
static json_t *an_offer(const struct actors *actors)
{
    json_int_t price = rng_within(chance_at(actors->keeper), (struct span){1, 30});
    return json_pack("{ss,sI}", "bird", bird_at_home(actors->keeper), "price", price);
}

static json_t *an_offered_bird(const struct actors *actors)
{
    const char *status = RNG_WORD(chance_at(actors->keeper), "listed", "at_stud");
    return json_pack("{ss}", "bird", bird_with(actors->keeper, "status", status));
}

static json_t *a_purchase(const struct actors *actors)
{
    const char *id = bird_with(actors->other, "status", "listed");
    return json_pack("{ss,sI}", "bird", id, "price", price_of(actors->other, id));
}

static json_t *a_hire(const struct actors *actors)
{
    const char *id = bird_with(actors->other, "status", "at_stud");
    return json_pack("{ss,ss,sI}", "cock", id, "hen", bird_with(actors->keeper, "sex", "hen"),
                     "price", price_of(actors->other, id));
}

static json_t *an_order(const struct actors *actors)
{
    return json_pack("{sO}", "order",
                     value_at(any_of(actors->keeper, actors->claims->board), "id"));
}

static json_t *a_pair_for_an_order(const struct actors *actors)
{
    const json_t *order = any_of(actors->keeper, actors->claims->board);
    const json_t *pair = json_array_get(value_at(order, "pairs"), 0);
    if (!pair)
        return a_pair(actors);
    return json_pack("{sO,sO}", "cock", value_at(pair, "cock"), "hen", value_at(pair, "hen"));
}

// A bird with the traits, if there is one, whoever bred it and whether or not the order is filled.
static json_t *a_delivery(const struct actors *actors)
{
    const json_t *order = any_of(actors->keeper, actors->claims->board);
    word_set wanted = traits_named(value_at(order, "traits"));
    json_t *birds = value_at(actors->keeper->state, "birds");
    const char *id = bird_at_home(actors->keeper);
    for (size_t tries = json_object_size(birds);
         tries > 0 && (wanted & ~traits_seen_in(json_object_get(birds, id))); tries--)
        id = bird_at_home(actors->keeper);
    return json_pack("{sO,ss}", "order", value_at(order, "id"), "bird", id);
}

static json_t *a_switch(const struct actors *actors)
{
    return json_pack("{sb}", "on", rng_chance(chance_at(actors->keeper), 0.5));
}

static json_t *a_meal(const struct actors *actors)
{
    if (rng_chance(chance_at(actors->keeper), 0.5))
        return json_pack("{ss,ss}", "species", "macaw", "food", "pellets");
    return json_pack("{ss,ss}", "species", "hedgehog", "food", "mealworms");
}

static json_t *a_trick(const struct actors *actors)
{
    return json_pack("{ss}", "trick", RNG_WORD(chance_at(actors->keeper), "wave", "wave", "turn"));
}

static json_t *a_trip(const struct actors *actors)
{
    (void)actors;
    return json_pack("{si}", "distance_m", 1200);
}

const struct coin_command coin_commands[COIN_COMMAND_COUNT] = {
    {"shop.buy", nothing, .weight = 2, .item = "trap"},
    {"shop.buy", nothing, .weight = 2, .item = "spare_trap"},
    {"shop.buy", nothing, .weight = 4, .item = "spare_bird"},
    {"shop.buy", a_homer, .weight = 2, .item = "bird"},
    {"shop.buy", a_bird, .weight = 1, .item = "dna_test"},
    {"dealer.sell", a_list, .weight = 2},
    {"loft.hand_feed", nothing, .weight = 4},
    {"flock.release", a_flock, .weight = 5},
    {"trap.begin", nothing, .weight = 4},
    {"trap.play", a_trap_move, .weight = 20},
    {"trap.autoplay", nothing, .weight = 6, .rare = true},
    {"routine.set", a_switch, .weight = 1},
    {"nest.pair", a_pair_for_an_order, .weight = 4},
    {"order.buy_cock", an_order, .weight = 1},
    {"order.fill", a_delivery, .weight = 12},
    {"derby.enter", a_bird, .weight = 1, .rare = true},
    {"contest.enter", a_later_entry, .weight = 1},
    {"toss.release", a_long_toss, .weight = 8},
    {"contest.enter", an_entry, .weight = 4},
    {"contest.withdraw", an_entered_bird, .weight = 6},
    {"market.list", an_offer, .weight = 4},
    {"stud.offer", an_offer, .weight = 2},
    {"market.withdraw", an_offered_bird, .weight = 6},
    {"market.buy", a_purchase, .weight = 6},
    {"stud.pair", a_hire, .weight = 2, .rare = true},
    {"ringed.send_home", nothing, .weight = 1, .rare = true},
    {"ringed.keep", nothing, .weight = 8, .rare = true},
    {"pet.feed", a_meal, .weight = 1},
    {"macaw.train", a_trick, .weight = 2},
    {"macaw.perform", a_trick, .weight = 2},
    {"hedgehog.explore", a_trip, .weight = 2},
    {"hedgehog.sell_finds", nothing, .weight = 2},
    {"flock.recall", nothing, .weight = 1},
};

const struct coin_command *coin_commands_pick(struct rng *rng)
{
    int total = 0;
    for (size_t i = 0; i < COIN_COMMAND_COUNT; i++)
        total += coin_commands[i].weight;
    const struct coin_command *command = coin_commands;
    for (int left = (int)rng_below(rng, (size_t)total); left >= command->weight; command++)
        left -= command->weight;
    return command;
}

bool coin_command_send(const struct coin_command *command, const struct actors *actors)
{
    json_t *arguments = command->arguments(actors);
    if (command->item)
        json_object_set_new(arguments, "item", json_string(command->item));
    bool accepted = keeper_do(actors->keeper, command->type, "O", arguments);
    if (accepted && strcmp(command->type, "order.fill") == 0)
        json_object_set_new(actors->claims->filled, text_at(arguments, "order"), json_true());
    json_decref(arguments);
    return accepted;
}
