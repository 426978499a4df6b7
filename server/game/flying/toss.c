#include "game/flying/toss.h"

#include "game/core/calendar.h"
#include "game/economy/goals.h"
#include "game/flying/lost.h"

#include <math.h>

// The usual toss is of 20 km, with a shop homer in full condition, on a cloudy, calm day.
static const struct {
    double usual_km, usual_gain, usual_risk, usual_homing;
    double gain_exponent, risk_exponent; // of the distance
    double homing_that_halves_risk, lost_condition_that_doubles_risk, headwind_that_doubles_risk;
    double sky_risk[SKY_COUNT];
    double risk_max;
    int km_per_condition;
    int flight_ms, flight_ms_per_km;
    int long_km;
} rule = {
    .usual_km = 20,
    .usual_gain = 2.5,
    .usual_risk = 0.005,
    .usual_homing = 60,
    .gain_exponent = 0.5,
    .risk_exponent = 1.5,
    .homing_that_halves_risk = 15,
    .lost_condition_that_doubles_risk = 40,
    .headwind_that_doubles_risk = 30,
    .sky_risk = {[SKY_CLEAR] = 0.7, [SKY_CLOUDY] = 1, [SKY_RAIN] = 2, [SKY_FOG] = 4},
    .risk_max = 0.75,
    .km_per_condition = 10,
    .flight_ms = 8000,
    .flight_ms_per_km = 370,
    .long_km = 100,
};

const struct toss_site toss_sites[SITE_COUNT] = {
    {"allotments", "The Allotments", 5, 200},
    {"windmill", "Old Windmill", 10, 75},
    {"abbey", "Abbey Ruins", 20, 310},
    {"ferry", "The Ferry", 20, 140},
    {"heath", "High Heath", 35, 20},
    {"castle", "Castle Hill", 50, 240},
    {"quarry", "Chalk Quarry", 65, 100},
    {"border", "Border Post", 80, 175},
    {"lighthouse", "The Lighthouse", 100, 325},
};
const struct vocabulary site_words = VOCABULARY_OF(toss_sites, id);

static double mean_gain(const struct toss_site *site)
{
    return rule.usual_gain * pow(site->distance_km / rule.usual_km, rule.gain_exponent);
}

struct toss_terms toss_terms_of(const struct loft *loft, int32_t day, int site)
{
    struct toss_terms terms = {.site = &toss_sites[site]};
    terms.weather = weather_on_day(&loft->key, day);
    terms.headwind_km_h = weather_headwind_km_h(terms.weather, terms.site->bearing_deg);
    terms.gain_least = (int)floor(mean_gain(terms.site));
    terms.gain_most = (int)ceil(mean_gain(terms.site));
    terms.condition_cost = terms.site->distance_km / rule.km_per_condition;
    return terms;
}

double toss_risk(const struct toss_terms *terms, const struct bird *bird)
{
    double doublings = (rule.usual_homing - lost_homing(bird)) / rule.homing_that_halves_risk +
                       (SCORE_MAX - bird->condition) / rule.lost_condition_that_doubles_risk +
                       terms->headwind_km_h / rule.headwind_that_doubles_risk;
    double distance = pow(terms->site->distance_km / rule.usual_km, rule.risk_exponent);
    double risk = rule.usual_risk * distance * rule.sky_risk[terms->weather.sky] * exp2(doublings);
    return fmin(risk, rule.risk_max);
}

bool toss_is_open(const struct loft *loft, struct refusal *refusal)
{
    return !loft->tossed_today ||
           refuse(refusal, "tossed_today", "There is one toss a day, and today's has been made.");
}

bool toss_takes(const struct bird *bird, struct refusal *refusal)
{
    return bird_is_free(bird, refusal) && bird_is_tame(bird, refusal);
}

// At a tick, and by the end of the day.
static int32_t due_ms(const struct toss_site *site, int32_t left_ms)
{
    int32_t landing_ms = left_ms + rule.flight_ms + rule.flight_ms_per_km * site->distance_km;
    int32_t tick_ms = (landing_ms + TICK_LENGTH_MS - 1) / TICK_LENGTH_MS * TICK_LENGTH_MS;
    return tick_ms < DAY_LENGTH_MS ? tick_ms : DAY_LENGTH_MS;
}

bool toss_release(struct change *change, int site, const struct bird_ids *birds, int32_t day_ms)
{
    struct loft *loft = &change->loft;
    if (!toss_is_open(loft, &change->refusal))
        return false;
    if (birds->count > TOSS_BIRDS_MAX)
        return refuse(&change->refusal, "basket_full",
                      "The basket holds %d birds, and you have chosen %zu.", TOSS_BIRDS_MAX,
                      birds->count);

    for (size_t i = 0; i < birds->count; i++) {
        struct bird *bird = change_kept_bird(change, birds->ids[i]);
        if (!bird || !toss_takes(bird, &change->refusal))
            return false;
        loft_move_bird(loft, bird, BIRD_TOSSED);
    }
    loft->tossed_today = true;
    loft->toss = (struct toss){loft->day, site, day_ms, due_ms(&toss_sites[site], day_ms)};
    return true;
}

static void come_home(struct change *change, struct bird *bird, const struct toss_terms *terms,
                      struct dice *dice)
{
    struct event *event = change_emit(change, EVENT_TOSS_RETURN, bird);
    event->detail = terms->site->id;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        double room = bird->potentials[stat] - bird->stats[stat];
        uint8_t gain = (uint8_t)fmin(mean_gain(terms->site) + dice_fraction(dice), room);
        bird->stats[stat] += gain;
        event->amount += gain;
    }
    bird->status = BIRD_HOME;
    bird->condition = (uint8_t)fmax(bird->condition - terms->condition_cost, 0);
    bird->longest_toss_km = (uint8_t)fmax(bird->longest_toss_km, terms->site->distance_km);

    goals_reach(change, GOAL_FIRST_TOSS);
    if (terms->site->distance_km >= rule.long_km)
        goals_reach(change, GOAL_LONG_TOSS);
}

void toss_finish(struct change *change)
{
    struct loft *loft = &change->loft;
    if (!loft->toss.day)
        return;
    struct toss_terms terms = toss_terms_of(loft, loft->toss.day, loft->toss.site);
    FOR_EACH_BIRD (bird, loft) {
        if (bird->status != BIRD_TOSSED)
            continue;
        struct dice dice = dice_for(&loft->key, DICE_TOSS, bird->id, loft->toss.day, 0);
        if (dice_chance(&dice, toss_risk(&terms, bird))) {
            loft_move_bird(loft, bird, BIRD_LOST);
            bird->lost_on_day = loft->day;
            change_emit(change, EVENT_LOST, bird)->detail = terms.site->id;
        } else {
            come_home(change, bird, &terms, &dice);
        }
    }
    loft->toss = (struct toss){0};
}
