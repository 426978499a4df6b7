#include "pace/cohort.h"

#include <math.h>
#include <stdlib.h>

enum { MIXES_EACH = 4000 };

void cohort_play(struct cohort *cohort)
{
    for (int i = 0; i < cohort->seeds; i++)
        cohort->careers[i] = career_play(&habits[cohort->habit], (uint64_t)i + 1, cohort->hours);
}

void cohort_free(struct cohort *cohort)
{
    for (int i = 0; i < cohort->seeds; i++)
        career_free(&cohort->careers[i]);
}

static int ascending(const void *a, const void *b)
{
    double one = *(const double *)a, other = *(const double *)b;
    return (one > other) - (one < other);
}

static double percentile(double *values, int count, double share)
{
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[lround(share * (count - 1))];
}

double cohort_figure(const struct cohort *cohort, enum figure figure, double share)
{
    double values[COHORT_MAX];
    for (int i = 0; i < cohort->seeds; i++)
        values[i] = cohort->careers[i].figures[figure];
    return percentile(values, cohort->seeds, share);
}

double cohort_minutes(const struct cohort *cohort, enum milestone milestone, double share)
{
    double minutes[COHORT_MAX];
    for (int i = 0; i < cohort->seeds; i++)
        minutes[i] = cohort->careers[i].minutes[milestone];
    return percentile(minutes, cohort->seeds, share);
}

double cohort_rate(const struct cohort *cohort, enum rates rates, const char *key)
{
    double sum = 0;
    for (int i = 0; i < cohort->seeds; i++)
        sum += json_number_value(json_object_get(cohort->careers[i].rates[rates], key));
    return sum / cohort->seeds;
}

// A new object, with every key that any career has in either.
static json_t *keys_of(const struct cohort *cohort, enum rates one, enum rates other)
{
    json_t *keys = json_object();
    for (int i = 0; i < cohort->seeds; i++) {
        json_object_update(keys, cohort->careers[i].rates[one]);
        json_object_update(keys, cohort->careers[i].rates[other]);
    }
    return keys;
}

double cohort_total(const struct cohort *cohort, enum rates rates)
{
    double sum = 0;
    json_t *keys = keys_of(cohort, rates, rates), *rate;
    const char *key;
    json_object_foreach (keys, key, rate)
        sum += fmax(cohort_rate(cohort, rates, key), 0);
    json_decref(keys);
    return sum;
}

static void print_time(double minutes)
{
    if (isinf(minutes))
        printf("%12s", "later");
    else if (minutes < 100)
        printf("%8.0f min", minutes);
    else if (minutes < 48 * 60)
        printf("%10.1f h", minutes / 60);
    else
        printf("%7.1f days", minutes / 60 / 24);
}

static void print_times(const struct cohort *cohort)
{
    printf("  %-20s%12s%12s%12s\n", "time to", "10%", "median", "90%");
    for (enum milestone each = 0; each < MILESTONE_COUNT; each++) {
        printf("  %-20s", milestone_names[each]);
        print_time(cohort_minutes(cohort, each, 0.1));
        print_time(cohort_minutes(cohort, each, 0.5));
        print_time(cohort_minutes(cohort, each, 0.9));
        printf("\n");
    }
}

static void print_figures(const struct cohort *cohort)
{
    printf("  %-20s%12s%12s%12s\n", "", "least", "median", "most");
    for (enum figure each = 0; each < FIGURE_COUNT; each++) {
        if (!isnan(cohort_figure(cohort, each, 0.5)))
            printf("  %-20s%12.1f%12.1f%12.1f\n", figure_names[each],
                   cohort_figure(cohort, each, 0), cohort_figure(cohort, each, 0.5),
                   cohort_figure(cohort, each, 1));
    }
}

static void print_rates(const struct cohort *cohort, const char *title, enum rates left,
                        enum rates right)
{
    static const char *const names[RATES_COUNT] = {"early", "late", "decisions", "chores"};
    printf("  %-20s%12s%12s\n", title, names[left], names[right]);
    json_t *keys = keys_of(cohort, left, right), *rate;
    const char *key;
    json_object_foreach (keys, key, rate)
        printf("  %-20s%12.1f%12.1f\n", key, cohort_rate(cohort, left, key),
               cohort_rate(cohort, right, key));
    json_decref(keys);
    printf("  %-20s%12.1f%12.1f\n", "all above 0", cohort_total(cohort, left),
           cohort_total(cohort, right));
}

double cohort_kit_share_won(const struct cohort *cohort, int look)
{
    double sum = 0;
    for (const struct career *each = cohort->careers; each < cohort->careers + cohort->seeds;
         each++)
        sum += street_balance_share_won(&each->kits[look], &each->kits[0], MIXES_EACH);
    return sum / cohort->seeds;
}

void cohort_print(const struct cohort *cohort)
{
    printf("%s: seeds 1 to %d, for %d hours of the realm's clock each\n",
           habits[cohort->habit].name, cohort->seeds, cohort->hours);
    print_times(cohort);
    print_figures(cohort);
    print_rates(cohort, "commands a visit", DECISIONS, CHORES);
    print_rates(cohort, "G an hour of play", EARLY_COINS, LATE_COINS);
}
