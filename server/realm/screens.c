#include "realm/screens.h"

#include "game/pets/calendar.h"

static const char *const screens[] = {
    [SCREEN_NONE] = "none",     [SCREEN_LOFT] = "loft",       [SCREEN_OUTSIDE] = "outside",
    [SCREEN_SHOP] = "shop",     [SCREEN_JOURNAL] = "journal", [SCREEN_AVIARY] = "aviary",
    [SCREEN_GARDEN] = "garden", [SCREEN_TOSS] = "toss",       [SCREEN_STUDBOOK] = "studbook",
    [SCREEN_RACES] = "races",   [SCREEN_SHOWS] = "shows",     [SCREEN_MARKET] = "market",
    [SCREEN_TOWN] = "town",     [SCREEN_VISIT] = "visit",     [SCREEN_ORDERS] = "orders",
    [SCREEN_STREET] = "street",
};
const struct vocabulary screen_words = VOCABULARY(screens);

bool screen_shows_flock(enum screen screen)
{
    return screen == SCREEN_LOFT || screen == SCREEN_OUTSIDE;
}

static const struct pet *pet_on(enum screen screen, const struct loft *loft)
{
    if (screen != SCREEN_AVIARY && screen != SCREEN_GARDEN)
        return NULL;
    return loft_pet(loft, screen == SCREEN_AVIARY ? SPECIES_MACAW : SPECIES_HEDGEHOG);
}

int64_t screen_next_change_ms(enum screen screen, const struct loft *loft)
{
    const struct pet *pet = pet_on(screen, loft);
    return pet ? pet->accounted_ms + PET_STEP_MS : SCREEN_NEVER;
}

void screen_follow_pet(enum screen screen, struct change *change, int64_t now_ms)
{
    const struct pet *pet = pet_on(screen, &change->loft);
    if (pet)
        pets_meet(change, pet->species, now_ms);
}
