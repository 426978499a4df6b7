#include "game/pets/body/water.h"

static const struct {
    double ml_per_kg_day;
    double warm_above_c, more_per_degree;
    double active_factor;
    double drink_ml, buffer_ml;
} rule = {
    .ml_per_kg_day = 100,
    .warm_above_c = 20,
    .more_per_degree = 0.05,
    .active_factor = 1.5,
    .drink_ml = 24,
    .buffer_ml = 60,
};

static double percent_of_buffer(double ml)
{
    return ml * (100 / rule.buffer_ml);
}

void water_refresh(struct pet *pet)
{
    if (pet->species == SPECIES_HEDGEHOG)
        pet->dish_ml = DISH_MAX_ML;
    else
        pet->needs[NEED_WATER] = 100;
}

void water_turn_over(struct pet *pet, const struct body *body, double temperature_c)
{
    if (pet->species != SPECIES_HEDGEHOG)
        return;
    double ml = rule.ml_per_kg_day / PET_DAY_MINUTES * body->mass_kg;
    if (temperature_c > rule.warm_above_c)
        ml *= 1 + rule.more_per_degree * (temperature_c - rule.warm_above_c);
    if (pet->task.activity == ACTIVITY_PLAY || pet->task.activity == ACTIVITY_COLLECTING)
        ml *= rule.active_factor;
    pet->needs[NEED_WATER] -= percent_of_buffer(ml);
}

bool water_would_drink(const struct pet *pet)
{
    return pet->dish_ml >= rule.drink_ml &&
           pet->needs[NEED_WATER] + percent_of_buffer(rule.drink_ml) <= 100;
}

void water_drink(struct pet *pet)
{
    pet->dish_ml -= rule.drink_ml;
    pet->needs[NEED_WATER] += percent_of_buffer(rule.drink_ml);
}
