#include "soak/series.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void series_add(struct series *series, double value)
{
    if (series->count == series->room) {
        series->room = 2 * series->room + 64;
        series->values = memory_resize(series->values, series->room * sizeof value);
    }
    series->values[series->count++] = value;
}

static int least_first(const void *one, const void *other)
{
    double difference = *(const double *)one - *(const double *)other;
    return (difference > 0) - (difference < 0);
}

double series_quantile(const struct series *series, double from, double to, double quantile)
{
    size_t first = (size_t)(from * (double)series->count);
    size_t count = (size_t)(to * (double)series->count) - first;
    if (count == 0)
        return 0;
    double *sorted = memory_new(count * sizeof *sorted);
    memcpy(sorted, series->values + first, count * sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, least_first);
    double value = sorted[(size_t)(quantile * (double)(count - 1))];
    free(sorted);
    return value;
}
