// A seeded source of random choices. The same seed gives the same choices on any machine.
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

struct rng {
    uint64_t state; // any seed will do
};

struct span {
    int64_t least, most;
};

uint64_t rng_next(struct rng *rng);
// From 0 up to, but never, 1.
double rng_fraction(struct rng *rng);
bool rng_chance(struct rng *rng, double probability);
size_t rng_below(struct rng *rng, size_t count);
int64_t rng_within(struct rng *rng, struct span span);
// These give NULL if there is nothing to pick.
json_t *rng_item(struct rng *rng, const json_t *array);
const char *rng_key(struct rng *rng, json_t *object);

#define RNG_WORD(rng, ...)                                                                         \
    ((const char *[]){__VA_ARGS__})[rng_below(rng, sizeof((const char *[]){__VA_ARGS__}) /         \
                                                       sizeof(const char *))]
