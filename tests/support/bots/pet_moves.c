// A keeper of a macaw and a hedgehog.

#include "support/bots/mirror.h"
#include "support/bots/moves.h"

// The Trap comes first, and a treat never takes the last coins.
static bool can_spare(const struct view *view, int64_t price)
{
    return true_at(view->state, "loft.has_trap") && integer_at(view->state, "loft.coins") > price;
}

struct choice {
    const char *species;
    const json_t *pet; // NULL before adoption
    const json_t *facts;
};

static struct choice choose_pet(const struct view *view)
{
    const char *species = plan_species(view);
    return (struct choice){species, value_at(view->state, species),
                           value_at(value_at(view->catalog, "pets"), species)};
}

static json_t *for_pet(struct choice choice, bool makes_sense)
{
    return choice.pet && makes_sense ? json_pack("{ss}", "species", choice.species) : NULL;
}

static json_t *with_word(json_t *arguments, const char *field, const char *word)
{
    if (arguments)
        json_object_set_new(arguments, field, json_string(word));
    return arguments;
}

static bool is_asleep(const json_t *pet)
{
    return text_is(pet, "task.doing", "sleeping");
}

// A pet stands as last seen until a command moves it on, so a hindrance may be long past.
static bool is_willing(const struct view *view, const json_t *pet)
{
    double hope = text_is(pet, "hindrance.code", "busy") ? 0.7 : 0.1;
    return pet && (!value_at(pet, "hindrance") || rng_chance(view->rng, hope));
}

static json_t *adopt(const struct view *view)
{
    struct choice choice = choose_pet(view);
    if (choice.pet)
        return NULL;
    const json_t *coat = rng_item(view->rng, value_at(choice.facts, "coats"));
    return json_pack("{sssOss}", "species", choice.species, "coat", coat, "name", plan_name(view));
}

static json_t *any_pet(const struct view *view)
{
    return for_pet(choose_pet(view), true);
}

static json_t *rename_pet(const struct view *view)
{
    json_t *arguments = any_pet(view);
    return with_word(arguments, "name", plan_name(view));
}

static json_t *feed(const struct view *view)
{
    struct choice choice = choose_pet(view);
    json_t *foods = value_at(choice.facts, "foods");
    const char *food = rng_key(view->rng, foods);
    bool hungry = listed_at(choice.pet, "wants", "food") &&
                  json_number_value(value_at(value_at(choice.pet, "bowl"), food)) < 1;
    int64_t price = integer_at(json_object_get(foods, food), "price");
    return with_word(for_pet(choice, hungry && can_spare(view, price)), "food", food);
}

static json_t *set_climate(const struct view *view)
{
    struct choice choice = choose_pet(view);
    const char *climate = listed_at(choice.pet, "owned", "thermostat")
                              ? "automatic"
                              : RNG_WORD(view->rng, "natural", "natural", "warm", "cool");
    return with_word(for_pet(choice, true), "climate", climate);
}

static json_t *wake(const struct view *view)
{
    struct choice choice = choose_pet(view);
    return for_pet(choice, is_asleep(choice.pet));
}

static json_t *waking_pet(const struct view *view)
{
    struct choice choice = choose_pet(view);
    return for_pet(choice, !is_asleep(choice.pet));
}

static json_t *buy(const struct view *view)
{
    struct choice choice = choose_pet(view);
    json_t *items = value_at(choice.facts, "items");
    const char *item = rng_key(view->rng, items);
    bool wanted = !listed_at(choice.pet, "owned", item) &&
                  can_spare(view, integer_at(json_object_get(items, item), "price"));
    return with_word(for_pet(choice, wanted), "item", item);
}

// One of the pet's own items, and the facts about it.
static const json_t *choose_item(const struct view *view, struct choice choice, const char **item)
{
    *item = json_string_value(rng_item(view->rng, value_at(choice.pet, "owned")));
    return *item ? json_object_get(value_at(choice.facts, "items"), *item) : NULL;
}

static json_t *use(const struct view *view)
{
    struct choice choice = choose_pet(view);
    const char *item;
    const json_t *facts = choose_item(view, choice, &item);
    if (!text_is(facts, "kind", "decoration") && !text_is(facts, "kind", "accessory"))
        return NULL;
    return json_pack("{sssssb}", "species", choice.species, "item", item, "on",
                     !listed_at(choice.pet, "in_use", item));
}

static json_t *trace(const struct view *view)
{
    struct choice choice = choose_pet(view);
    return for_pet(choice, text_is(choice.pet, "task.doing", "swinging") ||
                               text_is(choice.pet, "task.doing", "chasing"));
}

static json_t *clean(const struct view *view)
{
    return plan_if(value_at(view->state, "macaw"));
}

static json_t *willing_macaw(const struct view *view)
{
    return plan_if(is_willing(view, value_at(view->state, "macaw")));
}

static json_t *swing(const struct view *view)
{
    bool willing = is_willing(view, value_at(view->state, "macaw"));
    return willing ? plan_numbers(view, "macaw.swing") : NULL;
}

static json_t *trick_with(const struct view *view, const char *quality)
{
    json_t *tricks = value_at(view->state, "macaw.tricks");
    const char *trick = rng_key(view->rng, tricks);
    if (!trick || !true_at(json_object_get(tricks, trick), quality))
        return NULL;
    return with_word(willing_macaw(view), "trick", trick);
}

// The first trick comes before all else, since it pays.
static json_t *train(const struct view *view)
{
    if (!true_at(view->state, "macaw.tricks.wave.can_perform"))
        return with_word(willing_macaw(view), "trick", "wave");
    return trick_with(view, "unlocked");
}

static json_t *perform(const struct view *view)
{
    return trick_with(view, "can_perform");
}

static json_t *roll(const struct view *view)
{
    struct choice choice = {"hedgehog", value_at(view->state, "hedgehog"),
                            value_at(view->catalog, "pets.hedgehog")};
    const char *toy;
    if (!text_is(choose_item(view, choice, &toy), "kind", "toy") || !is_willing(view, choice.pet))
        return NULL;
    return with_word(plan_numbers(view, "hedgehog.roll"), "toy", toy);
}

static json_t *explore(const struct view *view)
{
    bool willing = is_willing(view, value_at(view->state, "hedgehog"));
    return willing ? plan_numbers(view, "hedgehog.explore") : NULL;
}

static json_t *sell_finds(const struct view *view)
{
    return plan_if(integer_at(view->state, "hedgehog.foraging.basket_coins") > 0);
}

const struct move pet_moves[] = {
    {"pet.adopt", 40, .plan = adopt, .trace = "pet_adopted"},
    {"pet.rename", 2, .plan = rename_pet},
    {"pet.feed", 20, .plan = feed},
    {"pet.water", 10, .plan = any_pet},
    {"pet.climate", 3, .plan = set_climate},
    {"pet.wake", 4, .plan = wake},
    {"pet.cuddle", 5, .plan = waking_pet},
    {"pet.rest", 5, .plan = waking_pet},
    {"pet.buy", 4, .plan = buy, .trace = "pet_bought"},
    {"pet.use", 8, .plan = use},
    {"pet.trace", 15, .plan = trace, .query = true},
    {"macaw.clean", 3, .plan = clean},
    {"macaw.fly", 2, .plan = willing_macaw},
    {"macaw.play", 2, .plan = willing_macaw},
    {"macaw.swing", 3, .plan = swing},
    {"macaw.train", 60, .plan = train},
    {"macaw.perform", 25, .plan = perform},
    {"hedgehog.roll", 4, .plan = roll},
    {"hedgehog.explore", 10, .plan = explore},
    {"hedgehog.sell_finds", 20, .plan = sell_finds},
    {0},
};
