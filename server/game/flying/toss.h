// Tosses: a few birds are carried off and let go, to train by finding their way home.
#pragma once

#include "game/core/change.h"
#include "game/flying/weather.h"

enum { TOSS_BIRDS_MAX = 4, SITE_COUNT = 9 };

struct toss_site {
    const char *id;
    const char *name;
    uint8_t distance_km;
    int bearing_deg; // from the loft
};

extern const struct toss_site toss_sites[SITE_COUNT];
extern const struct vocabulary site_words;

// What a toss from a site holds in store on one day, for any bird.
struct toss_terms {
    const struct toss_site *site;
    struct flying_weather weather;
    double headwind_km_h;
    int gain_least, gain_most; // in each stat
    int condition_cost;
};

struct toss_terms toss_terms_of(const struct loft *loft, int32_t day, int site);
// The chance that the bird is lost.
double toss_risk(const struct toss_terms *terms, const struct bird *bird);

bool toss_is_open(const struct loft *loft, struct refusal *refusal);
bool toss_takes(const struct bird *bird, struct refusal *refusal);
// All of the birds go, or none. `day_ms` is the place in the day.
bool toss_release(struct change *change, int site, const struct bird_ids *birds, int32_t day_ms);
// Each bird of any toss under way comes home, or is lost.
void toss_finish(struct change *change);
