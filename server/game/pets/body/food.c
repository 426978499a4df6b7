#include "game/pets/body/food.h"

#include <math.h>

static const struct {
    double minutes_per_portion;
    double imbalance_allowed; // the share of the energy that can be the wrong food at no cost
} rule = {.minutes_per_portion = 8, .imbalance_allowed = 0.15};

static size_t slot_of(const struct pet *pet, enum food food)
{
    return food - pet_species(pet)->first_food;
}

static double lack_of(const struct pet *pet, enum food food)
{
    return foods[food].ideal_share - pet->diet[slot_of(pet, food)];
}

void food_serve(struct pet *pet, enum food food)
{
    pet->bowl_g[slot_of(pet, food)] += foods[food].portion_g;
}

double food_portions_left(const struct pet *pet, enum food food)
{
    return pet->bowl_g[slot_of(pet, food)] / foods[food].portion_g;
}

bool food_choose(const struct pet *pet, enum food *food)
{
    bool found = false;
    FOR_EACH_FOOD (other, pet_species(pet)) {
        if (pet->bowl_g[slot_of(pet, other)] > 0 &&
            (!found || lack_of(pet, other) > lack_of(pet, *food))) {
            *food = other;
            found = true;
        }
    }
    return found;
}

void food_eat(struct pet *pet, const struct body *body, enum food food)
{
    size_t slot = slot_of(pet, food);
    double room_g = fmax(body->reserve_max_kj - pet->energy.reserve_kj, 0) / foods[food].kj_per_g;
    double bite_g =
        fmin(fmin(foods[food].portion_g / rule.minutes_per_portion, room_g), pet->bowl_g[slot]);
    double kj = bite_g * foods[food].kj_per_g;
    pet->bowl_g[slot] -= bite_g;
    pet->energy.reserve_kj += kj;
    pet->energy.eaten_kj += kj;

    // The diet remembers about one reserve's worth of meals.
    double weight = kj / (kj + body->reserve_max_kj);
    for (size_t other = 0; other < SPECIES_FOODS_MAX; other++)
        pet->diet[other] += ((other == slot) - pet->diet[other]) * weight;
}

double food_diet_balance(const struct pet *pet)
{
    double imbalance = 0;
    FOR_EACH_FOOD (food, pet_species(pet))
        imbalance += fabs(lack_of(pet, food)) / 2;
    return imbalance < rule.imbalance_allowed
               ? 100
               : 100 * (1 - imbalance) / (1 - rule.imbalance_allowed);
}
