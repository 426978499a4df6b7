#include "views/birds.h"

#include "game/breeding/blood.h"
#include "game/breeding/chick_odds.h"
#include "game/breeding/knowledge.h"
#include "game/core/records.h"
#include "game/economy/shop.h"
#include "protocol/messages.h"

#include <string.h>

static void write_looks_members(struct json_writer *out, const struct looks *looks)
{
    static const char *const colours[] = {"ash_red", "blue", "brown", "red"};
    static const char *const patterns[] = {"t_check", "check", "bar", "barless", "solid"};
    static const char *const grizzles[] = {NULL, "peppered", "white"};
    static const char *const almonds[] = {NULL, "almond", "white"};
    static const char *const feet[] = {NULL, "grouse", "slipper", "muffs"};

    char words[LOOKS_WORDS_BYTES];
    looks_describe(looks, words);
    json_write_word(out, "words", words);
    json_write_word(out, "colour", colours[looks->colour]);
    json_write_word(out, "pattern", patterns[looks->pattern]);
    json_write_if_true(out, "dilute", looks->dilute);
    json_write_if_true(out, "flecked", looks->flecked);
    json_write_word(out, "grizzle", grizzles[looks->grizzle_copies]);
    json_write_word(out, "almond", almonds[looks->almond_copies]);
    json_write_if_true(out, "crested", looks->crested);
    json_write_word(out, "feet", feet[looks->feet]);
}

cJSON *looks_json(const struct looks *looks)
{
    struct json_writer out = json_begin_object();
    write_looks_members(&out, looks);
    return json_finish_as_item(&out);
}

static void write_looks(struct json_writer *out, const struct looks *looks)
{
    json_open_object(out, "looks");
    write_looks_members(out, looks);
    json_close_object(out);
}

static void write_loci(struct json_writer *out, const struct genes *genes)
{
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        json_open_array(out, loci[locus].name);
        const char pair[] = {genes->from_sire[locus], genes->from_dam[locus]};
        for (size_t i = 0; i < sizeof pair && pair[i] != ALLELE_NONE; i++)
            json_write_word(out, NULL, allele_word(locus, pair[i]));
        json_close_array(out);
    }
}

cJSON *genes_json(const struct genes *genes)
{
    struct json_writer out = json_begin_object();
    write_loci(&out, genes);
    return json_finish_as_item(&out);
}

static void write_blood(struct json_writer *out, const struct bird *bird)
{
    json_open_object(out, "blood");
    if (!blood_is_mixed(bird))
        json_write_integer(out, bird_breed(bird)->id, 1);
    for (int i = 0; i < BLOOD_PARTS_MAX && bird->blood[i].share; i++)
        json_write_rounded(out, breeds[bird->blood[i].breed % BREED_COUNT].id,
                           (double)bird->blood[i].share / BLOOD_WHOLE, 5);
    json_close_object(out);
}

static void write_shape_and_looks(struct json_writer *out, const struct bird *bird)
{
    json_write_if_true(out, "cross", bird->is_cross);
    if (blood_is_mixed(bird))
        write_blood(out, bird);
    struct looks looks = looks_of(&bird->genes);
    write_looks(out, &looks);
}

void write_appearance(struct json_writer *out, const struct bird *bird)
{
    json_write_word(out, "breed", bird_breed(bird)->id);
    write_word(out, "sex", &sex_words, bird->sex);
    write_shape_and_looks(out, bird);
}

// Knowledge only grows, so there is never any to strike out.
void write_new_knowledge(struct json_writer *out, const struct bird *bird,
                         const struct bird *before)
{
    word_set carried = knowledge_carried(bird);
    if (carried != (before ? knowledge_carried(before) : 0)) {
        json_open_array(out, "carries");
        for (int place = 0; carried >> place; place++) {
            if (word_set_has(carried, place))
                json_write_word(out, NULL, allele_word_at(place));
        }
        json_close_array(out);
    }
    if (bird->dna_tested && !(before && before->dna_tested)) {
        json_open_object(out, "genes");
        write_loci(out, &bird->genes);
        json_close_object(out);
    }
}

void write_bird(struct json_writer *out, const struct bird *bird, enum viewer viewer)
{
    write_fields(out, &bird_record, bird, viewer);
    write_shape_and_looks(out, bird);
    if (viewer == VIEWER_KEEPER) {
        write_new_knowledge(out, bird, NULL);
        json_write_integer(out, "dealer_price", dealer_price(bird));
    }
}

void write_bird_patch(struct json_writer *out, const struct difference *difference,
                      enum viewer viewer)
{
    const struct bird *before = difference->before, *after = difference->after;
    write_fields_patch(out, difference, viewer);
    bool has_learnt = before->dna_tested != after->dna_tested ||
                      memcmp(before->knowledge, after->knowledge, KNOWLEDGE_BYTES) != 0;
    if (has_learnt && viewer == VIEWER_KEEPER)
        write_new_knowledge(out, after, before);
}

void write_breeder(struct json_writer *out, struct breeder breeder)
{
    if (!breeder.name)
        return;
    json_open_object(out, "bred_by");
    json_write_text(out, "keeper", breeder.name);
    if (breeder.id)
        json_write_id(out, "keeper_id", breeder.id);
    if (breeder.strain)
        json_write_text(out, "strain", breeder.strain);
    json_close_object(out);
}

static void write_relative(struct json_writer *out, const struct bird *bird,
                           const struct player *keeper, struct breeder breeder)
{
    write_bird(out, bird, VIEWER_ANYONE);
    json_write_text(out, "keeper", keeper->name);
    if (keeper->id)
        json_write_id(out, "keeper_id", keeper->id);
    write_breeder(out, breeder);
    if (bird->departed_on_day)
        write_word(out, "fate", &status_words, bird->status);
}

cJSON *relative_json(const struct bird *bird, const struct player *keeper, struct breeder breeder)
{
    struct json_writer out = json_begin_object();
    write_relative(&out, bird, keeper, breeder);
    return json_finish_as_item(&out);
}

static void write_listing(struct json_writer *out, const struct bird *bird,
                          const struct player *seller, struct breeder breeder, int32_t sellers_day)
{
    json_write_id(out, "id", bird->id);
    json_open_object(out, "bird");
    write_relative(out, bird, seller, breeder);
    json_close_object(out);
    json_write_integer(out, "age_days", bird_age_days(bird, sellers_day));
    json_write_integer(out, "bond", bird->bond);
    json_open_object(out, "potentials");
    for (int stat = 0; stat < STAT_COUNT; stat++)
        json_write_integer(out, vocabulary_word(&stat_words, stat), bird->potentials[stat]);
    json_close_object(out);
    write_new_knowledge(out, bird, NULL);
}

cJSON *listing_json(const struct bird *bird, const struct player *seller, struct breeder breeder,
                    int32_t sellers_day)
{
    struct json_writer out = json_begin_object();
    write_listing(&out, bird, seller, breeder, sellers_day);
    return json_finish_as_item(&out);
}

static const double nine_in_ten_deviations = 1.645;

static void write_range(struct json_writer *out, const char *key, int least, int mean, int most)
{
    json_open_object(out, key);
    json_write_integer(out, "least", least);
    json_write_integer(out, "mean", mean);
    json_write_integer(out, "most", most);
    json_close_object(out);
}

static void write_inheritance(struct json_writer *out, const struct pairing *pairing)
{
    double reach = nine_in_ten_deviations;
    json_open_object(out, "potentials");
    for (enum stat_kind stat = 0; stat < STAT_COUNT; stat++)
        write_range(out, vocabulary_word(&stat_words, stat), nest_potential(pairing, stat, -reach),
                    nest_potential(pairing, stat, 0), nest_potential(pairing, stat, reach));
    json_close_object(out);
    write_range(out, "type", nest_type(pairing, -reach), nest_type(pairing, 0),
                nest_type(pairing, reach));
}

// `chick` has only its blood.
static void write_chick_odds(struct json_writer *out, const struct pairing *pairing,
                             const struct bird *chick, const struct colour_register *book)
{
    struct chick_odds odds;
    chick_odds_of(pairing->cock, pairing->hen, &odds);
    json_write_if_true(out, "white_almond", odds.white_almond);
    json_write_boolean(out, "exact",
                       knowledge_is_whole(pairing->cock) && knowledge_is_whole(pairing->hen));

    json_open_array(out, "chicks");
    for (size_t i = 0; i < odds.count; i++) {
        json_open_object(out, NULL);
        write_word(out, "sex", &sex_words, odds.chicks[i].sex);
        write_looks(out, &odds.chicks[i].looks);
        json_write_rounded(out, "chance", odds.chicks[i].chance, CHANCE_DECIMALS);
        json_write_if_true(out, "unclaimed",
                           colour_register_unclaimed(book, chick, &odds.chicks[i].looks) != 0);
        json_close_object(out);
    }
    json_close_array(out);
    json_write_rounded(out, "other_chance", odds.other_chance, CHANCE_DECIMALS);
}

void write_pairing(struct json_writer *out, const struct loft *loft, const struct pairing *pairing,
                   const struct colour_register *book)
{
    json_write_integer(out, "price", nest_price(pairing));
    struct refusal refusal;
    if (!nest_allows(loft, pairing, &refusal))
        write_refusal(out, "refusal", &refusal);
    json_write_rounded(out, "inbreeding", pairing->inbreeding, CHANCE_DECIMALS);

    struct bird chick = {0};
    blood_inherit(&chick, pairing->cock, pairing->hen);
    json_write_word(out, "breed", bird_breed(&chick)->id);
    json_write_if_true(out, "cross", chick.is_cross);
    write_blood(out, &chick);

    if (!pairing->drawn) // whose potentials are its keeper's secret
        write_inheritance(out, pairing);
    write_chick_odds(out, pairing, &chick, book);
}
