// What a connection can show, and what showing it sets going.
#pragma once

#include "game/core/change.h"

enum screen {
    SCREEN_NONE,
    SCREEN_LOFT,
    SCREEN_OUTSIDE,
    SCREEN_SHOP,
    SCREEN_JOURNAL,
    SCREEN_AVIARY,
    SCREEN_GARDEN,
    SCREEN_TOSS,
    SCREEN_STUDBOOK,
    SCREEN_RACES,
    SCREEN_SHOWS,
    SCREEN_MARKET,
    SCREEN_TOWN,
    SCREEN_VISIT,
    SCREEN_ORDERS,
    SCREEN_STREET,
};

extern const struct vocabulary screen_words;

#define SCREEN_NEVER INT64_MAX

// Birds train only while this is so.
bool screen_shows_flock(enum screen screen);
// When the pet on the screen takes its next step, or SCREEN_NEVER if none is on it.
int64_t screen_next_change_ms(enum screen screen, const struct loft *loft);
// Brings the pet on the screen, if there is one, up to the present.
void screen_follow_pet(enum screen screen, struct change *change, int64_t now_ms);
