#include "views/pet_facts.h"

#include "game/pets/body/food.h"
#include "game/pets/body/water.h"
#include "game/pets/foraging.h"
#include "game/pets/life.h"
#include "game/pets/motion/ball.h"
#include "game/pets/motion/swing.h"
#include "game/pets/tricks.h"
#include "views/fields.h"

static void put_physiology(cJSON *object, const struct body *body)
{
    const struct species *species = body->species;
    json_put_number(object, "mass_kg", body->mass_kg);
    json_put_number(object, "bmr_kj_day", body->bmr_kj_day);
    json_put_number(object, "reserve_max_kj", body->reserve_max_kj);
    json_put_number(object, "lower_critical_c", species->lower_critical_c);
    json_put_number(object, "body_c", species->body_c);
    json_put_number(object, "comfortable_from_c", species->comfortable_from_c);
    json_put_number(object, "comfortable_to_c", species->comfortable_to_c);
    json_put_integer(object, "bedtime_minute", species->bedtime_minute);
    json_put_integer(object, "waking_minute", species->waking_minute);

    cJSON *factors = json_put_object(object, "activity_factors");
    for (int activity = 0; activity < ACTIVITY_COUNT; activity++) {
        if (species->activity_factors[activity] > 0)
            json_put_number(factors, vocabulary_word(&activity_words, activity),
                            species->activity_factors[activity]);
    }
}

static void put_foods(cJSON *object, const struct species *species)
{
    FOR_EACH_FOOD (food, species) {
        cJSON *members = json_put_object(object, foods[food].id);
        json_put_number(members, "kj_per_g", foods[food].kj_per_g);
        json_put_number(members, "portion_g", foods[food].portion_g);
        json_put_integer(members, "price", foods[food].price);
        json_put_number(members, "ideal_share", foods[food].ideal_share);
    }
}

static void put_items(cJSON *object, enum species_kind species)
{
    for (enum item item = 0; item < ITEM_COUNT; item++) {
        if (!item_suits(item, species))
            continue;
        cJSON *members = json_put_object(object, items[item].id);
        put_word(members, "kind", &item_kind_words, items[item].kind);
        json_put_integer(members, "price", items[item].price);
        if (items[item].kind == KIND_TOY)
            json_put_number(members, "rolling_resistance", items[item].rolling_resistance);
    }
}

static void put_species(cJSON *object, enum species_kind species)
{
    cJSON *coats = json_put_array(object, "coats");
    for (enum coat coat = 0; coat < COAT_COUNT; coat++) {
        if (coat_species(coat) == species)
            json_append_constant(coats, vocabulary_word(&coat_words, coat));
    }
    struct body body = conditions_of(species).body;
    put_physiology(object, &body);
    json_put_integer(object, "bowl_portions_max", BOWL_PORTIONS_MAX);
    put_foods(json_put_object(object, "foods"), body.species);
    put_items(json_put_object(object, "items"), species);
}

// So that a slider's ends are the very limits that the server holds it to.
static void put_ranges(cJSON *object, const struct command *command)
{
    cJSON *ranges = NULL;
    for (size_t i = 0; i < command->parameters.count; i++) {
        const struct parameter *parameter = &command->parameters.list[i];
        if (parameter->type != ARGUMENT_NUMBER && parameter->type != ARGUMENT_WHOLE)
            continue;
        ranges = ranges ? ranges : json_put_object(object, command->type);
        cJSON *range = json_put_object(ranges, parameter->name);
        json_put_number(range, "least", parameter->least);
        json_put_number(range, "most", parameter->most);
        json_put_boolean(range, "whole", parameter->type == ARGUMENT_WHOLE);
    }
}

cJSON *pet_facts_json(const struct command *commands, size_t command_count)
{
    cJSON *facts = cJSON_CreateObject();
    for (enum species_kind species = 0; species < SPECIES_COUNT; species++)
        put_species(json_put_object(facts, all_species[species].id), species);

    cJSON *tricks = json_put_array(facts, "tricks");
    for (int trick = 0; trick < TRICK_COUNT; trick++)
        json_append_constant(tricks, vocabulary_word(&trick_words, trick));
    cJSON *worth = json_put_object(facts, "finds");
    for (size_t i = 0; i < FIND_COUNT; i++)
        json_put_integer(worth, finds[i].id, finds[i].coins);
    cJSON *ranges = json_put_object(facts, "ranges");
    for (size_t i = 0; i < command_count; i++)
        put_ranges(ranges, &commands[i]);

    json_put_integer(facts, "skill_to_unlock_next", SKILL_TO_UNLOCK_NEXT);
    json_put_integer(facts, "skill_to_perform", SKILL_TO_PERFORM);
    json_put_integer(facts, "metres_per_search", METRES_PER_SEARCH);
    json_put_integer(facts, "dish_max_ml", DISH_MAX_ML);
    json_put_number(facts, "swing_length_m", swing_of_aviary(0).length_m);
    json_put_number(facts, "scene_unit_m", SCENE_UNIT_M);
    return facts;
}
