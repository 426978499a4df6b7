// Measurements in the order taken.
#pragma once

#include <stddef.h>

// Starts as zeroes.
struct series {
    double *values;
    size_t count, room;
};

void series_add(struct series *series, double value);
// Of the part between two fractions of its length. 0 if that is empty.
double series_quantile(const struct series *series, double from, double to, double quantile);
