#include "pace/cohort.h"

#include "base/array.h"

static const struct aim {
    enum habit_kind habit;
    enum milestone milestone;
    double minutes;
} aims[] = {
    {STEADY, FIRST_STRAY, 7},
    {STEADY, CLUB_WIN, 20},
    {STEADY, SIXTEEN_PERCHES, 35},
    {STEADY, REGIONAL_WIN, 3.5 * 60},
    {CASUAL, NATIONAL_WIN, 30 * 24 * 60},
};

// Wide enough that a few seeds stay within them, however the dice fall.
static const double factor_most = 4, late_earnings_least = 200, late_earnings_most = 5000;

enum { SEEDS_FOR_A_MEDIAN = 9 };

static const double first_order_minutes_most = 2 * 24 * 60;
// In a casual visit. Each lies between what the casual and the basic keeper do.
static const double decisions_least = 1.5, chores_most = 50;

static bool judge_median(const struct cohort *cohort, const struct aim *aim)
{
    double factor = cohort_minutes(cohort, aim->milestone, 0.5) / aim->minutes;
    bool sound = factor >= 1 / factor_most && factor <= factor_most;
    printf("  %s%s: the median is %.2f of the aim\n",
           sound ? "" : "FAILED: ", milestone_names[aim->milestone], factor);
    return sound;
}

// A median career has something to work towards on every day, and an order filled by its second.
static bool judge_prospects(const struct cohort *cohort)
{
    int always_busy = 0, soon_paid = 0;
    for (const struct career *career = cohort->careers; career < cohort->careers + cohort->seeds;
         career++) {
        always_busy += career->figures[EMPTY_DAYS] == 0;
        soon_paid += career->minutes[FIRST_ORDER] < first_order_minutes_most;
    }
    bool sound = 2 * always_busy > cohort->seeds && 2 * soon_paid > cohort->seeds;
    printf("  %sof %d careers, %d have no empty day, and %d fill an order by the second day\n",
           sound ? "" : "FAILED: ", cohort->seeds, always_busy, soon_paid);
    return sound;
}

static bool judge_visits(const struct cohort *cohort)
{
    double decisions = cohort_total(cohort, DECISIONS), chores = cohort_total(cohort, CHORES);
    bool sound = decisions >= decisions_least && chores <= chores_most;
    printf("  %sa visit has %.1f decisions (at least %.1f) and %.0f chores (at most %.0f)\n",
           sound ? "" : "FAILED: ", decisions, decisions_least, chores, chores_most);
    return sound;
}

// So that a rule which shuts keepers out of a part of the game after some weeks is noticed.
static bool judge_late_sources(const struct cohort *cohort)
{
    static const char *const sources[] = {"prize", "dealer", "order"};
    bool sound = true;
    for (size_t i = 0; i < ARRAY_LENGTH(sources); i++) {
        if (cohort_rate(cohort, LATE_COINS, sources[i]) <= 0) {
            printf("  FAILED: no late earnings are for \"%s\"\n", sources[i]);
            sound = false;
        }
    }
    return sound;
}

enum { SEEDS_FOR_A_TREND = 20 };

// The kit is looked at as a visit begins, so only keepers who come and go have more than one look.
static bool judge_kits(const struct cohort *cohort)
{
    bool sound = true;
    double before = 0.5;
    for (int look = 1; look < cohort->careers[0].kits_seen; look++) {
        double share = cohort_kit_share_won(cohort, look);
        printf("  %safter %d days, the kit wins %.0f%% of mixes against a starter's\n",
               share > before ? "" : "FAILED: ", kit_look_days[look], 100 * share);
        sound &= share > before;
        if (cohort->seeds >= SEEDS_FOR_A_TREND)
            before = share;
    }
    return sound;
}

bool aims_judge(const struct cohort *cohort)
{
    bool sound = judge_kits(cohort);
    for (const struct aim *aim = aims; aim < aims + ARRAY_LENGTH(aims); aim++) {
        if (aim->habit == cohort->habit && aim->minutes < cohort->hours * 60 &&
            cohort->seeds >= SEEDS_FOR_A_MEDIAN)
            sound &= judge_median(cohort, aim);
    }
    if (cohort->habit == CASUAL) {
        sound &= judge_prospects(cohort);
        sound &= judge_visits(cohort);
        sound &= judge_late_sources(cohort);
    }
    double earnings = cohort_total(cohort, LATE_COINS);
    if (earnings < late_earnings_least || earnings > late_earnings_most) {
        printf("  FAILED: late earnings are not within %.0f to %.0f G an hour\n",
               late_earnings_least, late_earnings_most);
        return false;
    }
    return sound;
}
