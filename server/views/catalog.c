#include "views/catalog.h"

#include "game/birds/care.h"
#include "game/core/calendar.h"
#include "game/core/player.h"
#include "game/strays/stray.h"
#include "views/birds.h"
#include "views/career_facts.h"
#include "views/pet_facts.h"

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
    json_put(catalog, "pets", pet_facts_json(commands, command_count));
    return catalog;
}
