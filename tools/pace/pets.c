#include "pace/fancier.h"

enum { LESSON_MS = 5 * SECOND_MS, LESSONS = 3, SKILL_ENOUGH = 92, HAPPY_ENOUGH = 70 };

void pets_adopt(struct keeper *keeper)
{
    keeper_do(keeper, "pet.adopt", "{ss,ss,ss}", "species", "macaw", "coat", "scarlet", "name",
              "Mango");
    keeper_do(keeper, "pet.adopt", "{ss,ss,ss}", "species", "hedgehog", "coat", "brown", "name",
              "Conker");
}

static void fill_the_bowl(struct keeper *keeper, const char *species)
{
    const json_t *facts = value_at(value_at(keeper->realm->catalog, "pets"), species);
    const char *food;
    json_t *about;
    json_object_foreach (value_at(facts, "foods"), food, about) {
        const json_t *bowl = value_at(value_at(keeper->state, species), "bowl");
        if (json_number_value(value_at(bowl, food)) == 0)
            keeper_do(keeper, "pet.feed", "{ss,ss}", "species", species, "food", food);
    }
}

static void set_climate(struct keeper *keeper, const char *species, const json_t *pet)
{
    const json_t *facts = value_at(value_at(keeper->realm->catalog, "pets"), species);
    double weather_c = json_number_value(value_at(pet, "weather_c"));
    const char *climate = "natural";
    if (weather_c < json_number_value(value_at(facts, "comfortable_from_c")) + 2)
        climate = "warm";
    else if (weather_c > json_number_value(value_at(facts, "comfortable_to_c")))
        climate = "cool";
    if (!text_is(pet, "climate", climate))
        keeper_do(keeper, "pet.climate", "{ss,ss}", "species", species, "climate", climate);
}

// True if the pet is then awake, and at the keeper's disposal.
static bool look_after(struct keeper *keeper, const char *species, const char *screen)
{
    keeper_do(keeper, "screen.show", "{ss}", "screen", screen);
    const json_t *pet = value_at(keeper->state, species);
    set_climate(keeper, species, pet);
    if (listed_at(pet, "wants", "food") || listed_at(pet, "wants", "variety"))
        fill_the_bowl(keeper, species);
    if (listed_at(pet, "wants", "water"))
        keeper_do(keeper, "pet.water", "{ss}", "species", species);
    if (listed_at(pet, "wants", "cleaning"))
        keeper_do(keeper, "macaw.clean", "{}");
    if (value_at(pet, "hindrance"))
        return false;
    return !listed_at(pet, "wants", "company") ||
           !keeper_do(keeper, "pet.cuddle", "{ss}", "species", species);
}

// Shows a trick that pays, or else teaches the weakest. False if there is neither.
static bool work_the_macaw(struct keeper *keeper)
{
    const char *id, *weakest = NULL;
    double least_skill = SKILL_ENOUGH;
    json_t *trick;
    json_object_foreach (value_at(keeper->state, "macaw.tricks"), id, trick) {
        double skill = json_number_value(value_at(trick, "skill"));
        if (integer_at(trick, "pay") > 0)
            return keeper_do(keeper, "macaw.perform", "{ss}", "trick", id);
        if (true_at(trick, "unlocked") && skill < least_skill) {
            weakest = id;
            least_skill = skill;
        }
    }
    return weakest && keeper_do(keeper, "macaw.train", "{ss}", "trick", weakest);
}

static void work_the_hedgehog(struct keeper *keeper)
{
    const json_t *pet = value_at(keeper->state, "hedgehog");
    if (integer_at(pet, "foraging.basket_coins") > 0)
        keeper_do(keeper, "hedgehog.sell_finds", "{}");
    json_int_t metres = integer_at(pet, "foraging.searches_left") *
                        integer_at(keeper->realm->catalog, "pets.metres_per_search");
    if (metres > 0 && integer_at(pet, "needs.happiness") >= HAPPY_ENOUGH)
        keeper_do(keeper, "hedgehog.explore", "{sI}", "distance_m", metres);
    else if (listed_at(pet, "wants", "play"))
        keeper_do(keeper, "hedgehog.roll", "{ss,sf}", "toy", "ball", "speed_m_s", 1.0);
}

void pets_tend(struct keeper *keeper)
{
    if (look_after(keeper, "hedgehog", "garden"))
        work_the_hedgehog(keeper);
    bool is_willing = look_after(keeper, "macaw", "aviary");
    keeper_do(keeper, "screen.show", "{ss}", "screen", "loft");
    for (int i = 0; is_willing && i < LESSONS && work_the_macaw(keeper); i++)
        seeded_realm_pass(keeper->realm, LESSON_MS);
}
