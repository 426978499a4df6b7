// A race: its course and weather, a bird's form, and the velocity that decides the result.
#pragma once

#include "game/contests/contests.h"
#include "game/flying/weather.h"

// How a map should draw a site. It plays no part in the race.
struct scenery {
    const char *country;
    const char *landmark; // the id of the toss site that it looks like
};

struct course {
    const char *site;
    int distance_km; // to the middle of town
    int bearing_deg; // of the site, from the town
    struct flying_weather weather;
    struct scenery scenery;
};

// Where a loft is, from the middle of town.
struct position {
    int32_t east_m, north_m;
};

// All races that start together have the same weather.
struct course race_course(const struct dice_key *realm_key, enum contest_kind division,
                          int64_t starts_ms);
struct course race_derby_course(const struct dice_key *realm_key, int64_t starts_ms);
struct position race_roll_position(struct dice *dice);
struct position race_position_of_keeper(const struct dice_key *realm_key, int64_t keeper_id);
int32_t race_distance_m(const struct course *course, struct position loft);

// To the nearest km/h. Below 0 it is a tailwind.
int race_headwind_km_h(const struct course *course);
// The stat that counts most in its weather.
enum stat_kind race_favoured_stat(const struct course *course);
// Before luck.
double race_form(const struct course *course, const struct bird *bird);
double race_roll_luck(struct dice *dice);
// To the second, as a race clock has it.
int32_t race_flying_seconds(const struct course *course, struct position loft, double form);
// In metres a minute.
double race_velocity(int32_t distance_m, int32_t seconds);

// How much of the way a bird has come, when it has flown this share of its time. It gains and
// loses ground as it goes, by dice of its own.
double race_progress(double share_of_time, struct dice dice);
