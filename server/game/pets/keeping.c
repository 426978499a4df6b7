#include "game/pets/keeping.h"

#include "game/pets/body/food.h"
#include "game/pets/body/needs.h"
#include "game/pets/life.h"
#include "game/pets/tasks.h"

#include <math.h>

enum { WOKEN_MINUTES = 60 };

static void emit_about(struct change *change, enum event_kind kind, const struct pet *pet,
                       const char *detail, int coins)
{
    struct event *event = change_emit(change, kind, NULL);
    event->name = pet->name;
    event->detail = detail;
    event->amount = coins;
}

bool keeping_adopt(struct change *change, enum species_kind species, enum coat coat,
                   const char *name, int64_t now_ms)
{
    struct pet *pet = &change->loft.pets[species];
    if (pet->name)
        return refuse(&change->refusal, "already_adopted", "You already have a %s: %s.",
                      all_species[species].id, pet->name);
    if (coat_species(coat) != species)
        return refuse(&change->refusal, "bad_argument", "There is no %s %s.",
                      vocabulary_word(&coat_words, coat), all_species[species].id);

    struct conditions conditions = conditions_of(species);
    *pet = life_begin(species, &conditions);
    pet->name = name;
    pet->coat = coat;
    pet->accounted_ms = now_ms;
    for (enum item item = 0; item < ITEM_COUNT; item++) {
        if (items[item].price == 0 && item_suits(item, species))
            pet->owned |= word_set_of(item);
    }
    emit_about(change, EVENT_PET_ADOPTED, pet, all_species[species].id, 0);
    return true;
}

bool keeping_feed(struct change *change, struct pet *pet, enum food food)
{
    if (!species_eats(pet_species(pet), food))
        return refuse(&change->refusal, "wrong_food", "A %s does not eat %s.", pet_species(pet)->id,
                      foods[food].id);
    if (food_portions_left(pet, food) + 1 > BOWL_PORTIONS_MAX)
        return refuse(&change->refusal, "bowl_full",
                      "The bowl has no room for more %s. It holds %d portions of each food.",
                      foods[food].id, BOWL_PORTIONS_MAX);
    if (!change_price_stands(change, foods[food].price) ||
        !loft_can_afford(&change->loft, foods[food].price, &change->refusal))
        return false;

    change_pay(change, "pet_food", -foods[food].price);
    food_serve(pet, food);
    habits_notice_food(pet, food);
    return true;
}

void keeping_clean(struct pet *pet)
{
    pet->needs[NEED_HYGIENE] = 100;
}

bool keeping_owns(struct change *change, const struct pet *pet, enum item item)
{
    return word_set_has(pet->owned, item) ||
           refuse(&change->refusal, "not_owned", "%s has no %s. Buy one first.", pet->name,
                  items[item].id);
}

bool keeping_set_climate(struct change *change, struct pet *pet, enum climate climate)
{
    if (climate == CLIMATE_AUTOMATIC && !keeping_owns(change, pet, ITEM_THERMOSTAT))
        return false;
    struct conditions conditions = conditions_of(pet->species);
    pet->climate = climate;
    life_settle(pet, &conditions);
    return true;
}

bool keeping_wake(struct change *change, struct pet *pet)
{
    if (pet->task.doing != DOING_SLEEPING)
        return refuse(&change->refusal, "awake", "%s is already awake.", pet->name);
    pet->woken_minutes = WOKEN_MINUTES;
    pet->needs[NEED_HAPPINESS] = fmax(pet->needs[NEED_HAPPINESS] - WOKEN_GRUMPINESS, 0);
    task_start(pet, DOING_IDLING, false);
    return true;
}

static bool is_adornment(enum item item)
{
    return items[item].kind == KIND_DECORATION || items[item].kind == KIND_ACCESSORY;
}

bool keeping_buy(struct change *change, struct pet *pet, enum item item)
{
    if (!item_suits(item, pet->species))
        return refuse(&change->refusal, "not_for_sale", "A %s has no use for the %s.",
                      pet_species(pet)->id, items[item].id);
    if (word_set_has(pet->owned, item))
        return refuse(&change->refusal, "already_owned", "%s already has the %s.", pet->name,
                      items[item].id);
    if (!change_price_stands(change, items[item].price) ||
        !loft_can_afford(&change->loft, items[item].price, &change->refusal))
        return false;

    change_pay(change, "pet_item", -items[item].price);
    emit_about(change, EVENT_PET_BOUGHT, pet, items[item].id, items[item].price);
    pet->owned |= word_set_of(item);
    if (item == ITEM_THERMOSTAT)
        return keeping_set_climate(change, pet, CLIMATE_AUTOMATIC);
    return !is_adornment(item) || keeping_use(change, pet, item, true);
}

bool keeping_use(struct change *change, struct pet *pet, enum item item, bool on)
{
    if (!is_adornment(item))
        return refuse(&change->refusal, "bad_argument",
                      "Only decorations and accessories are put on and taken off.");
    if (!keeping_owns(change, pet, item))
        return false;
    pet->in_use = on ? pet->in_use | word_set_of(item) : pet->in_use & ~word_set_of(item);
    return true;
}

void keeping_earn(struct change *change, const struct pet *pet, const char *source, int coins)
{
    change_pay(change, source, coins);
    if (coins > 0)
        emit_about(change, EVENT_PET_EARNED, pet, source, coins);
}
