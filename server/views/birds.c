#include "views/birds.h"

#include "game/breeding/blood.h"
#include "game/breeding/knowledge.h"
#include "game/breeding/outlook.h"
#include "game/core/records.h"
#include "game/economy/shop.h"
#include "protocol/messages.h"

#include <string.h>

static void put_word_if_any(cJSON *object, const char *key, const char *word)
{
    if (word)
        json_put_constant(object, key, word);
}

cJSON *looks_json(const struct looks *looks)
{
    static const char *const colours[] = {"ash_red", "blue", "brown", "red"};
    static const char *const patterns[] = {"t_check", "check", "bar", "barless", "solid"};
    static const char *const grizzles[] = {NULL, "peppered", "white"};
    static const char *const almonds[] = {NULL, "almond", "white"};
    static const char *const feet[] = {NULL, "grouse", "slipper", "muffs"};

    char words[LOOKS_WORDS_BYTES];
    looks_describe(looks, words);
    cJSON *object = cJSON_CreateObject();
    json_put_text(object, "words", words);
    json_put_constant(object, "colour", colours[looks->colour]);
    json_put_constant(object, "pattern", patterns[looks->pattern]);
    json_put_if_true(object, "dilute", looks->dilute);
    json_put_if_true(object, "flecked", looks->flecked);
    put_word_if_any(object, "grizzle", grizzles[looks->grizzle_copies]);
    put_word_if_any(object, "almond", almonds[looks->almond_copies]);
    json_put_if_true(object, "crested", looks->crested);
    put_word_if_any(object, "feet", feet[looks->feet]);
    return object;
}

cJSON *genes_json(const struct genes *genes)
{
    cJSON *object = cJSON_CreateObject();
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        cJSON *list = json_put_array(object, loci[locus].name);
        const char pair[] = {genes->from_sire[locus], genes->from_dam[locus]};
        for (size_t i = 0; i < sizeof pair && pair[i] != ALLELE_NONE; i++)
            json_append_constant(list, allele_word(locus, pair[i]));
    }
    return object;
}

void put_blood(cJSON *object, const struct bird *bird)
{
    cJSON *shares = json_put_object(object, "blood");
    if (!blood_is_mixed(bird))
        json_put_integer(shares, bird_breed(bird)->id, 1);
    for (int i = 0; i < BLOOD_PARTS_MAX && bird->blood[i].share; i++)
        json_put(shares, breeds[bird->blood[i].breed % BREED_COUNT].id,
                 json_rounded((double)bird->blood[i].share / BLOOD_WHOLE, 5));
}

static void put_shape_and_looks(cJSON *object, const struct bird *bird)
{
    json_put_if_true(object, "cross", bird->is_cross);
    if (blood_is_mixed(bird))
        put_blood(object, bird);
    struct looks looks = looks_of(&bird->genes);
    json_put(object, "looks", looks_json(&looks));
}

void put_appearance(cJSON *object, const struct bird *bird)
{
    json_put_constant(object, "breed", bird_breed(bird)->id);
    put_word(object, "sex", &sex_words, bird->sex);
    put_shape_and_looks(object, bird);
}

// Knowledge only grows, so there is never any to strike out. `before` may be NULL.
static void put_new_knowledge(cJSON *object, const struct bird *bird, const struct bird *before)
{
    word_set carried = knowledge_carried(bird);
    if (carried != (before ? knowledge_carried(before) : 0)) {
        cJSON *list = json_put_array(object, "carries");
        for (int place = 0; carried >> place; place++) {
            if (word_set_has(carried, place))
                json_append_constant(list, allele_word_at(place));
        }
    }
    if (bird->dna_tested && !(before && before->dna_tested))
        json_put(object, "genes", genes_json(&bird->genes));
}

cJSON *bird_json(const struct bird *bird, enum viewer viewer)
{
    cJSON *object = fields_json(&bird_record, bird, viewer);
    put_shape_and_looks(object, bird);
    if (viewer == VIEWER_KEEPER) {
        put_new_knowledge(object, bird, NULL);
        json_put_integer(object, "dealer_price", dealer_price(bird));
    }
    return object;
}

cJSON *bird_patch(const struct difference *difference, enum viewer viewer)
{
    const struct bird *before = difference->before, *after = difference->after;
    cJSON *patch = fields_patch(difference, viewer);
    bool has_learnt = before->dna_tested != after->dna_tested ||
                      memcmp(before->knowledge, after->knowledge, KNOWLEDGE_BYTES) != 0;
    if (has_learnt && viewer == VIEWER_KEEPER)
        put_new_knowledge(patch, after, before);
    return patch;
}

cJSON *relative_json(const struct bird *bird, const struct player *keeper)
{
    cJSON *object = bird_json(bird, VIEWER_ANYONE);
    json_put_text(object, "keeper", keeper->name);
    if (keeper->id)
        json_put_id(object, "keeper_id", keeper->id);
    if (bird->departed_on_day)
        put_word(object, "fate", &status_words, bird->status);
    return object;
}

cJSON *listing_json(const struct bird *bird, const struct player *seller, int32_t sellers_day)
{
    cJSON *listing = cJSON_CreateObject();
    json_put_id(listing, "id", bird->id);
    json_put(listing, "bird", relative_json(bird, seller));
    json_put_integer(listing, "age_days", bird_age_days(bird, sellers_day));
    json_put_integer(listing, "bond", bird->bond);
    cJSON *potentials = json_put_object(listing, "potentials");
    for (int stat = 0; stat < STAT_COUNT; stat++)
        json_put_integer(potentials, vocabulary_word(&stat_words, stat), bird->potentials[stat]);
    put_new_knowledge(listing, bird, NULL);
    return listing;
}

enum { CHANCE_DECIMALS = 6 };

static const double nine_in_ten_deviations = 1.645;

static void put_potentials(cJSON *potentials, const struct pairing *pairing)
{
    for (enum stat_kind stat = 0; stat < STAT_COUNT; stat++) {
        cJSON *range = json_put_object(potentials, vocabulary_word(&stat_words, stat));
        json_put_integer(range, "least", nest_potential(pairing, stat, -nine_in_ten_deviations));
        json_put_integer(range, "mean", nest_potential(pairing, stat, 0));
        json_put_integer(range, "most", nest_potential(pairing, stat, nine_in_ten_deviations));
    }
}

static void put_outlook(cJSON *preview, const struct pairing *pairing)
{
    struct outlook outlook;
    outlook_of(pairing->cock, pairing->hen, &outlook);
    json_put_if_true(preview, "white_almond", outlook.white_almond);
    json_put_boolean(preview, "exact",
                     knowledge_is_whole(pairing->cock) && knowledge_is_whole(pairing->hen));

    cJSON *chicks = json_put_array(preview, "chicks");
    for (size_t i = 0; i < outlook.count; i++) {
        cJSON *chick = json_append_object(chicks);
        put_word(chick, "sex", &sex_words, outlook.chicks[i].sex);
        json_put(chick, "looks", looks_json(&outlook.chicks[i].looks));
        json_put(chick, "chance", json_rounded(outlook.chicks[i].chance, CHANCE_DECIMALS));
    }
    json_put(preview, "other_chance", json_rounded(outlook.other_chance, CHANCE_DECIMALS));
}

cJSON *pairing_json(const struct loft *loft, const struct pairing *pairing)
{
    cJSON *preview = cJSON_CreateObject();
    json_put_integer(preview, "price", nest_price(pairing));
    struct refusal refusal;
    if (!nest_allows(loft, pairing, &refusal))
        put_refusal(preview, &refusal);
    json_put(preview, "inbreeding", json_rounded(pairing->inbreeding, CHANCE_DECIMALS));

    struct bird chick = {0};
    blood_inherit(&chick, pairing->cock, pairing->hen);
    json_put_constant(preview, "breed", bird_breed(&chick)->id);
    json_put_if_true(preview, "cross", chick.is_cross);
    put_blood(preview, &chick);

    put_potentials(json_put_object(preview, "potentials"), pairing);
    put_outlook(preview, pairing);
    return preview;
}
