// How closely two birds are related, from all of their forebears.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Some years of a keeper's breeding. Any forebears older than these count as unrelated.
enum { FOREBEARS_MAX = 4096 };

struct parentage {
    int64_t sire, dam; // 0 if unknown; a chick's id is above its parents'
    double inbreeding;
};

typedef struct parentage parentage_finder(void *context, int64_t bird);

// Wright's inbreeding coefficient of the pair's chicks. It asks once after each forebear.
double kinship_of(int64_t cock, int64_t hen, parentage_finder *find, void *context);
