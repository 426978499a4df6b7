// How closely two birds are related, from all of their forebears.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Some years of a keeper's breeding. Any forebears older than these count as unrelated.
enum { FOREBEARS_MAX = 4096 };

struct forebear {
    int64_t id;
    int64_t sire, dam; // 0 if unknown
    double inbreeding;
    double shares[2]; // start at 0; kinship_of works in them
};

// Wright's inbreeding coefficient of the pair's chicks. `family` is the two birds and their
// forebears, each once, by falling id: a chick's id is above its parents'.
double kinship_of(int64_t cock, int64_t hen, struct forebear *family, size_t count);
