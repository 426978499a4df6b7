#include "views/catalog.h"

#include "game/birds/care.h"
#include "game/breeding/nest.h"
#include "game/breeding/studbook.h"
#include "game/contests/contests.h"
#include "game/core/calendar.h"
#include "game/core/player.h"
#include "game/economy/decorations.h"
#include "game/economy/goals.h"
#include "game/flying/lost.h"
#include "game/flying/toss.h"
#include "game/pets/body/food.h"
#include "game/pets/body/water.h"
#include "game/pets/foraging.h"
#include "game/pets/life.h"
#include "game/pets/motion/ball.h"
#include "game/pets/motion/swing.h"
#include "game/pets/tricks.h"
#include "game/strays/stray.h"
#include "views/birds.h"
#include "views/fields.h"
#include "views/orders.h"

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
        bool whole = parameter->type == ARGUMENT_WHOLE || parameter->type == ARGUMENT_INT64;
        if (!whole && parameter->type != ARGUMENT_NUMBER)
            continue;
        ranges = ranges ? ranges : json_put_object(object, command->type);
        cJSON *range = json_put_object(ranges, parameter->name);
        json_put_number(range, "least", parameter->least);
        json_put_number(range, "most", parameter->most);
        json_put_boolean(range, "whole", whole);
    }
}

static cJSON *pet_facts_json(const struct command *commands, size_t command_count)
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

static void put_site(cJSON *sites, const struct toss_site *site)
{
    cJSON *object = json_put_object(sites, site->id);
    json_put_constant(object, "name", site->name);
    json_put_integer(object, "distance_km", site->distance_km);
    json_put_integer(object, "bearing_deg", site->bearing_deg);
}

static void put_colour(cJSON *colours, int colour)
{
    struct genes genes = studbook_colour_example(colour);
    struct looks looks = looks_of(&genes);
    char name[LOOKS_WORDS_BYTES];
    looks_describe(&looks, name);
    const char *grizzle = looks.grizzle_copies == 2 ? "white grizzle" : "grizzle";

    cJSON *object = json_put_object(colours, vocabulary_word(&studbook_colour_words, colour));
    json_put_text(object, "name", looks.grizzle_copies ? grizzle : name);
    json_put(object, "looks", looks_json(&looks));
    cJSON *needs = json_put_array(object, "needs");
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        char allele = genes.from_sire[locus];
        if (allele != ALLELE_WILD)
            json_append_constant(needs, allele_word(locus, allele));
    }
}

static void append_goal(cJSON *list, const struct goal *goal)
{
    cJSON *object = json_append_object(list);
    json_put_constant(object, "id", goal->id);
    json_put_constant(object, "title", goal->title);
    json_put_constant(object, "hint", goal->hint);
    json_put_integer(object, "coins", goal->coins);
}

static void put_decoration(cJSON *members, const struct decoration *decoration)
{
    cJSON *object = json_put_object(members, decoration->id);
    json_put_constant(object, "name", decoration->name);
    json_put_constant(object, "description", decoration->description);
    json_put_boolean(object, "paint", decoration->is_paint);
}

static void put_dominance(cJSON *members, const struct locus_facts *locus)
{
    cJSON *alleles = json_put_array(members, locus->name);
    for (int rank = 0; rank < locus->allele_count; rank++)
        json_append_constant(alleles, locus->alleles[rank].word);
}

static cJSON *career_facts_json(void)
{
    cJSON *facts = cJSON_CreateObject();
    json_put_integer(facts, "breeding_age_days", BREEDING_AGE_DAYS);
    json_put_integer(facts, "contest_age_days", CONTEST_AGE_DAYS);
    json_put_integer(facts, "retirement_age_days", RETIREMENT_AGE_DAYS);
    json_put_integer(facts, "toss_birds_max", TOSS_BIRDS_MAX);
    json_put_integer(facts, "walk_in_days", WALK_IN_DAYS);
    json_put_integer(facts, "familiar_after_days", FAMILIAR_AFTER_DAYS);

    cJSON *members = json_put_object(facts, "sites");
    for (int site = 0; site < SITE_COUNT; site++)
        put_site(members, &toss_sites[site]);
    members = json_put_object(facts, "colours");
    for (int colour = 0; colour < STUDBOOK_COLOUR_COUNT; colour++)
        put_colour(members, colour);
    members = json_put_object(facts, "dominance");
    for (int locus = 0; locus < LOCUS_COUNT; locus++)
        put_dominance(members, &loci[locus]);
    members = json_put_array(facts, "goals");
    for (int goal = 0; goal < GOAL_COUNT; goal++)
        append_goal(members, &goals[goal]);
    members = json_put_object(facts, "decorations");
    for (int decoration = 0; decoration < DECORATION_COUNT; decoration++)
        put_decoration(members, &decorations[decoration]);
    return facts;
}

// Of a cock as the breed's genes might make him, and the same in every realm.
static struct looks specimen_looks(const struct breed *breed)
{
    struct dice dice = dice_for(&(struct dice_key){0}, DICE_SHOP, 0, (int32_t)(breed - breeds), 0);
    struct genes genes = genes_draw(&breed->genes, SEX_COCK, &dice);
    return looks_of(&genes);
}

static void put_breed(cJSON *object, const struct breed *breed)
{
    json_put_constant(object, "name", breed->name);
    put_word(object, "class", &class_words, breed->breed_class);
    put_word(object, "rarity", &rarity_words, breed->rarity);
    json_put_constant(object, "origin", breed->origin);
    json_put_constant(object, "description", breed->description);
    for (int stat = 0; stat < STAT_COUNT; stat++)
        json_put_integer(object, vocabulary_word(&stat_words, stat), breed->stats[stat]);

    struct looks looks = specimen_looks(breed);
    json_put(object, "looks", looks_json(&looks));

    cJSON *roles = json_put_array(object, "roles");
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        if (breed_has_role(breed, role))
            json_append_constant(roles, vocabulary_word(&role_words, role));
    }
}

cJSON *catalog_json(const struct command *commands, size_t command_count)
{
    cJSON *catalog = cJSON_CreateObject();
    json_put_integer(catalog, "day_length_ms", DAY_LENGTH_MS);
    json_put_integer(catalog, "tick_length_ms", TICK_LENGTH_MS);
    json_put_integer(catalog, "month_days", MONTH_DAYS);
    json_put_integer(catalog, "year_days", YEAR_DAYS);
    json_put_integer(catalog, "bond_to_fly", BOND_TO_FLY);
    json_put_integer(catalog, "bond_per_feeding", BOND_PER_FEEDING);
    json_put_integer(catalog, "wariness_max", WARINESS_MAX);
    json_put_integer(catalog, "name_length_max", NAME_LENGTH_MAX);

    cJSON *members = json_put_object(catalog, "breeds");
    for (size_t i = 0; i < BREED_COUNT; i++)
        put_breed(json_put_object(members, breeds[i].id), &breeds[i]);
    json_put(catalog, "career", career_facts_json());
    json_put(catalog, "townsfolk", townsfolk_json());
    json_put(catalog, "pets", pet_facts_json(commands, command_count));
    return catalog;
}
