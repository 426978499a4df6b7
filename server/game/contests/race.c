#include "game/contests/race.h"

#include <math.h>

static const struct {
    double town_radius_m;
    double favoured_weight, other_weight; // of the four stats that make the form
    int telling_wind_km_h;
    double middle_km, lean_per_km; // weight that goes from speed to stamina as races lengthen
    double condition_per_form;
    double luck_deviation;
    double calm_m_min, usual_form, m_min_per_form, m_min_per_tailwind_km_h;
    double sky_m_min[SKY_COUNT];
    double slowest_m_min;
    double wander; // of the whole way, at each of the legs' ends
} rule = {
    .town_radius_m = 9000,
    .favoured_weight = 0.55,
    .other_weight = 0.15,
    .telling_wind_km_h = 5,
    .middle_km = 550,
    .lean_per_km = 0.1 / 450,
    .condition_per_form = 10,
    .luck_deviation = 5,
    .calm_m_min = 1200,
    .usual_form = 70,
    .m_min_per_form = 4,
    .m_min_per_tailwind_km_h = 16.7,
    .sky_m_min = {[SKY_RAIN] = -40, [SKY_FOG] = -80},
    .slowest_m_min = 200,
    .wander = 0.035,
};

enum { SITES_OF_A_DIVISION = 4, DERBY_SITES = CONTEST_COUNT, LEGS = 8 };

static const struct {
    const char *name;
    int distance_km, bearing_deg;
    struct scenery scenery;
} sites[][SITES_OF_A_DIVISION] = {
    [CONTEST_CLUB] = {{"Lighthouse Point", 100, 325, {"coast", "lighthouse"}},
                      {"Barley Downs", 140, 195, {"farmland", "windmill"}},
                      {"Otter Ferry", 180, 80, {"farmland", "ferry"}},
                      {"Gorse Head", 230, 265, {"coast", "heath"}}},
    [CONTEST_REGIONAL] = {{"Three Rivers", 270, 160, {"farmland", "ferry"}},
                          {"Copper Moor", 320, 35, {"mountains", "quarry"}},
                          {"Old Harbour", 380, 290, {"coast", "ferry"}},
                          {"Vine Valley", 440, 205, {"farmland", "abbey"}}},
    [CONTEST_NATIONAL] = {{"Lavender Plain", 500, 180, {"farmland", "heath"}},
                          {"Pine Pass", 580, 110, {"mountains", "border"}},
                          {"Gull Island", 660, 345, {"coast", "lighthouse"}},
                          {"Red Cliffs", 740, 230, {"coast", "castle"}}},
    [CONTEST_CLASSIC] = {{"Olive Coast", 820, 170, {"coast", "abbey"}},
                         {"Snow Gate", 880, 125, {"mountains", "castle"}},
                         {"Cape Farewell", 940, 245, {"coast", "lighthouse"}},
                         {"Orange Bay", 1000, 195, {"coast", "castle"}}},
    [DERBY_SITES] = {{"Kingfisher Sound", 420, 310, {"coast", "ferry"}},
                     {"Crown Hill", 510, 150, {"farmland", "castle"}},
                     {"Larch Abbey", 600, 60, {"mountains", "abbey"}},
                     {"Land's Light", 690, 250, {"coast", "lighthouse"}}},
};

static struct course roll_course(const struct dice_key *realm_key, int division, int64_t starts_ms)
{
    struct dice of_weather = dice_for(realm_key, DICE_WEATHER, starts_ms, 0, 0);
    struct dice of_site = dice_for(realm_key, DICE_COURSE, starts_ms, 0, division);
    int site = dice_between(&of_site, 0, SITES_OF_A_DIVISION - 1);
    return (struct course){sites[division][site].name, sites[division][site].distance_km,
                           sites[division][site].bearing_deg, weather_roll(&of_weather),
                           sites[division][site].scenery};
}

struct course race_course(const struct dice_key *realm_key, enum contest_kind division,
                          int64_t starts_ms)
{
    return roll_course(realm_key, (int)division, starts_ms);
}

struct course race_derby_course(const struct dice_key *realm_key, int64_t starts_ms)
{
    return roll_course(realm_key, DERBY_SITES, starts_ms);
}

struct position race_roll_position(struct dice *dice)
{
    double radius_m = rule.town_radius_m * sqrt(dice_fraction(dice));
    double angle = 2 * M_PI * dice_fraction(dice);
    return (struct position){(int32_t)(radius_m * sin(angle)), (int32_t)(radius_m * cos(angle))};
}

struct position race_position_of_keeper(const struct dice_key *realm_key, int64_t keeper_id)
{
    struct dice dice = dice_for(realm_key, DICE_ADDRESS, keeper_id, 0, 0);
    return race_roll_position(&dice);
}

int32_t race_distance_m(const struct course *course, struct position loft)
{
    double bearing = course->bearing_deg * M_PI / 180, site_m = course->distance_km * 1000.0;
    return (int32_t)lround(
        hypot(site_m * sin(bearing) - loft.east_m, site_m * cos(bearing) - loft.north_m));
}

int race_headwind_km_h(const struct course *course)
{
    return (int)lround(weather_headwind_km_h(course->weather, course->bearing_deg));
}

enum stat_kind race_favoured_stat(const struct course *course)
{
    if (course->weather.sky == SKY_RAIN || course->weather.sky == SKY_FOG)
        return STAT_NAVIGATION;
    int headwind_km_h = race_headwind_km_h(course);
    if (headwind_km_h >= rule.telling_wind_km_h)
        return STAT_POWER;
    return headwind_km_h <= -rule.telling_wind_km_h ? STAT_SPEED : STAT_STAMINA;
}

double race_form(const struct course *course, const struct bird *bird)
{
    const uint8_t *stats = bird->stats;
    int favoured = stats[race_favoured_stat(course)];
    int others = stats[STAT_SPEED] + stats[STAT_STAMINA] + stats[STAT_NAVIGATION] +
                 stats[STAT_POWER] - favoured;
    double mean = rule.favoured_weight * favoured + rule.other_weight * others;
    double lean = (course->distance_km - rule.middle_km) * rule.lean_per_km;
    return mean + lean * (stats[STAT_STAMINA] - stats[STAT_SPEED]) -
           (SCORE_MAX - bird->condition) / rule.condition_per_form;
}

double race_roll_luck(struct dice *dice)
{
    return dice_normal(dice, 0, rule.luck_deviation);
}

int32_t race_flying_seconds(const struct course *course, struct position loft, double form)
{
    double headwind_km_h = weather_headwind_km_h(course->weather, course->bearing_deg);
    double m_min = rule.calm_m_min + rule.m_min_per_form * (form - rule.usual_form) -
                   rule.m_min_per_tailwind_km_h * headwind_km_h +
                   rule.sky_m_min[course->weather.sky];
    return (int32_t)lround(60.0 * race_distance_m(course, loft) / fmax(m_min, rule.slowest_m_min));
}

double race_velocity(int32_t distance_m, int32_t seconds)
{
    return 60.0 * distance_m / seconds;
}

double race_progress(double share_of_time, struct dice dice)
{
    if (share_of_time >= 1)
        return 1;
    double ahead[LEGS + 1] = {0};
    for (int leg = 1; leg < LEGS; leg++)
        ahead[leg] = rule.wander * (2 * dice_fraction(&dice) - 1);

    double legs_flown, into_leg = modf(share_of_time * LEGS, &legs_flown);
    int leg = (int)legs_flown;
    return share_of_time + ahead[leg] + into_leg * (ahead[leg + 1] - ahead[leg]);
}
