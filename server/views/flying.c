#include "views/flying.h"

#include "game/flying/flock.h"
#include "game/flying/hawk.h"
#include "game/strays/lure.h"
#include "game/strays/stray.h"
#include "views/fields.h"

static void put_numbers(cJSON *object, const char *key, const struct vocabulary *words,
                        const double *numbers)
{
    cJSON *members = json_put_object(object, key);
    for (int i = 0; i < words->count; i++)
        json_put_number(members, vocabulary_word(words, i), numbers[i]);
}

static void put_stray_odds(cJSON *stray, const struct lure *lure, enum stray_obstacle obstacle)
{
    json_put_number(stray, "chance", lure->chance);
    json_put_number(stray, "plain_chance", lure->plain_chance);
    json_put_number(stray, "lure_factor", lure->lure_factor);
    json_put_number(stray, "mixed_factor", lure->mixed_factor);
    json_put_boolean(stray, "capped", lure->capped);
    if (obstacle != STRAY_CAN_COME)
        json_put_constant(stray, "blocked_by",
                          obstacle == STRAY_NO_TRAP ? "no_trap" : "stray_waiting");
    json_put_integer(stray, "stay_days", lure->stay_days);
    json_put_number(stray, "young_share", lure->young_share);
    put_numbers(stray, "rarity", &rarity_words, lure->rarity_chances);
    put_numbers(stray, "class_weights", &class_words, lure->class_weights);
}

static void put_hawk_odds(cJSON *hawk, const struct flock *flock)
{
    static const char *const risks[] = {"low", "medium", "high"};
    struct hawk_odds odds;
    hawk_odds_of(flock, &odds);
    json_put_number(hawk, "visit_chance", odds.visit_chance);
    json_put_boolean(hawk, "escort", odds.escort);
    json_put_number(hawk, "catch_per_visit", odds.catch_per_visit);
    json_put_constant(hawk, "risk", risks[odds.risk]);

    cJSON *birds = json_put_array(hawk, "birds");
    for (size_t i = 0; i < flock->count; i++) {
        cJSON *bird = json_append_object(birds);
        json_put_id(bird, "bird", flock->birds[i]->id);
        json_put_number(bird, "weight", odds.weights[i]);
        json_put_number(bird, "picked", odds.picked[i]);
        json_put_number(bird, "caught", odds.caught[i]);
        json_put_number(bird, "lost_per_day", odds.visit_chance * odds.picked[i] * odds.caught[i]);
        json_put_boolean(bird, "escort", hawk_is_escort(flock->birds[i]));
    }
}

cJSON *odds_json(const struct loft *loft)
{
    struct flock flock;
    flock_of_the_day(loft, &flock);
    struct lure lure = lure_of(&flock);

    cJSON *odds = cJSON_CreateObject();
    json_put_number(odds, "training_chance", training_chance(loft));
    json_put_number(odds, "lure", lure.total);
    put_numbers(odds, "pulls", &role_words, lure.pulls);
    put_stray_odds(json_put_object(odds, "stray"), &lure, stray_obstacle_tomorrow(loft));
    put_hawk_odds(json_put_object(odds, "hawk"), &flock);
    return odds;
}

static void put_counts(cJSON *object, const char *key, const struct vocabulary *words,
                       const int64_t *counts)
{
    cJSON *members = json_put_object(object, key);
    for (int i = 0; i < words->count; i++)
        json_put_integer(members, vocabulary_word(words, i), counts[i]);
}

static void put_count_list(cJSON *object, const char *key, const int64_t *counts, size_t length)
{
    cJSON *list = json_put_array(object, key);
    for (size_t i = 0; i < length; i++)
        cJSON_AddItemToArray(list, cJSON_CreateNumber((double)counts[i]));
}

cJSON *tally_json(const struct tally *tally, size_t bird_count)
{
    cJSON *object = cJSON_CreateObject();
    json_put_integer(object, "days", tally->days);

    cJSON *training = json_put_object(object, "training");
    json_put_integer(training, "rolls", tally->training_rolls);
    json_put_integer(training, "gains", tally->training_gains);

    cJSON *hawk = json_put_object(object, "hawk");
    json_put_integer(hawk, "visits", tally->hawk_visits);
    put_count_list(hawk, "picked", tally->picked, bird_count);
    put_count_list(hawk, "killed", tally->killed, bird_count);

    cJSON *strays = json_put_object(object, "strays");
    json_put_integer(strays, "arrived", tally->strays);
    json_put_integer(strays, "young", tally->young_strays);
    put_counts(strays, "rarity", &rarity_words, tally->strays_by_rarity);
    put_counts(strays, "class", &class_words, tally->strays_by_class);
    return object;
}

struct json_text weather_text(struct flying_weather weather)
{
    struct json_writer out = json_begin_object();
    write_word(&out, "sky", &sky_words, weather.sky);
    json_write_integer(&out, "wind_km_h", weather.wind_km_h);
    json_write_integer(&out, "wind_from_deg", weather.wind_from_deg);
    return json_finish(&out);
}
