#include "game/flying/routine.h"

#include "game/birds/care.h"
#include "game/core/calendar.h"
#include "game/flying/flock.h"

static const char *const routines[] = {
    [ROUTINE_OFF] = "off",
    [ROUTINE_ON] = "on",
    [ROUTINE_PAUSED] = "paused",
};
const struct vocabulary routine_words = VOCABULARY(routines);

void routine_set(struct loft *loft, bool on)
{
    loft->routine = on ? ROUTINE_ON : ROUTINE_OFF;
}

void routine_pause(struct loft *loft)
{
    if (loft->routine == ROUTINE_ON)
        loft->routine = ROUTINE_PAUSED;
}

// A keeper who has yet to read the away report has had no chance to keep a bird home.
static bool is_due(const struct loft *loft)
{
    return loft->routine == ROUTINE_ON && loft->day_ms < TICK_LENGTH_MS && loft->away.days == 0;
}

// The feeding comes last, so that the keeper hears of a bird's taming a day before it flies.
void routine_run_if_due(struct change *change)
{
    if (!is_due(&change->loft))
        return;
    struct flock chosen;
    flock_of_the_day(&change->loft, &chosen);
    int released = chosen.count == 0 ? flock_release_usual(&change->loft) : 0;
    if (released > 0)
        change_emit(change, EVENT_ROUTINE, NULL)->amount = released;
    if (care_can_hand_feed(change))
        care_hand_feed(change);
}
