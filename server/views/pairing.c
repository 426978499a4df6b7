#include "views/pairing.h"

#include "game/breeding/blood.h"
#include "game/breeding/knowledge.h"
#include "game/breeding/outlook.h"
#include "protocol/messages.h"
#include "views/birds.h"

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
