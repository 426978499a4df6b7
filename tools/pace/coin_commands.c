#include "pace/loop_search.h"

#include "game/birds/bird.h"
#include "pace/fancier.h"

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

static json_int_t price_of(const struct keeper *seller, const char *id)
{
    json_int_t price = integer_at(value_at(value_at(seller->state, "birds"), id), "price");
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
    return json_pack("{ss}", "move", trapping_move(value_at(actors->keeper->state, "attempt")));
}

static json_t *an_entry(const struct actors *actors)
{
    return json_pack("{ss,ss}", "bird", bird_at_home(actors->keeper), "contest",
                     RNG_WORD(chance_at(actors->keeper), "club", "regional", "show"));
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
    {"nest.pair", a_pair, .weight = 1, .rare = true},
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
    return keeper_do(actors->keeper, command->type, "o", arguments);
}
