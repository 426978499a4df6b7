
#include "game/birds/care.h"
#include "game/core/day.h"
#include "game/pets/calendar.h"
#include "game/pets/keepsakes.h"

enum { CATCH_UP_DAYS_MAX = 6 };

static int take_days_away(struct loft *loft, int64_t now_ms, int64_t away_ms)
{
    int64_t total_ms = loft->carried_ms + away_ms;
    loft->has_woken = true;
    loft->accounted_ms = now_ms;
    loft->carried_ms = (int32_t)(total_ms % DAY_LENGTH_MS);

    int64_t days = total_ms / DAY_LENGTH_MS;
    return days < CATCH_UP_DAYS_MAX ? (int)days : CATCH_UP_DAYS_MAX;
}

// A report that was never dismissed grows, so that the keeper misses nothing.
static void open_report(struct loft *loft, const struct flock *flock)
{
    if (loft->away.days == 0)
        loft->away.left_on_day = loft->day;
    if (flock->count > 0)
        loft->away.flock_size = (int32_t)flock->count;
}

// A dusk that the keeper never saw has called the birds home. They lure all the same, as they would
// have if the keeper had left before it.
static void pass_days(struct change *change, int days, int32_t cut_off_on_day)
{
    struct loft *loft = &change->loft;
    struct flock flock;
    flock_of_the_day(loft, &flock);
    bool flew_today = flock.count > 0;
    if (!flew_today && cut_off_on_day)
        flock_last_flown_on(loft, cut_off_on_day, &flock);
    open_report(loft, &flock);

    for (int day = 0; day < days; day++) {
        loft->away.lured_days += loft->has_trap && flock.count > 0;
        // Leaving never dodges the hawk: the day in progress closes like any other.
        if (day == 0 && flew_today)
            day_change(change, &flock);
        else
            day_pass_unattended(change, &flock);
    }
}

void catch_up(struct change *change, int64_t now_ms)
{
    struct loft *loft = &change->loft;
    bool was_away = loft->has_woken && now_ms > loft->accounted_ms;
    int64_t away_ms = was_away ? now_ms - loft->accounted_ms : 0;
    pets_catch_up(loft, now_ms, away_ms, CATCH_UP_DAYS_MAX * DAY_LENGTH_MS);
    int days = take_days_away(loft, now_ms, away_ms);
    int32_t cut_off_on_day = loft->cut_off_on_day;
    loft->cut_off_on_day = 0;
    if (days == 0)
        return;
    if (loft->away.days == 0)
        loft->away.left_at_ms = now_ms - away_ms;
    pass_days(change, days, cut_off_on_day);
    keepsakes_put_up(change);

    for (size_t i = 0; i < change->event_count; i++)
        change->events[i].away = true;
    change_emit(change, EVENT_AWAY, NULL)->amount = days;
    loft->away.days += days;
    loft->away.feed_cost += care_feed_cost(change);
}

void catch_up_dismiss_report(struct loft *loft)
{
    loft->away = (struct away_report){0};
}
