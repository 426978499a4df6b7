// A seeded source of random choices. The same seed gives the same choices on any machine.
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

struct chance {
    uint64_t state; // any seed will do
};

struct span {
    int64_t least, most;
};

uint64_t chance_next(struct chance *chance);
// From 0 up to, but never, 1.
double chance_fraction(struct chance *chance);
bool chance_of(struct chance *chance, double probability);
size_t chance_below(struct chance *chance, size_t count);
int64_t chance_within(struct chance *chance, struct span span);
// These give NULL if there is nothing to pick.
json_t *chance_item(struct chance *chance, const json_t *array);
const char *chance_key(struct chance *chance, json_t *object);

#define CHANCE_WORD(chance, ...)                                                                   \
    ((const char *[]){__VA_ARGS__})[chance_below(chance, sizeof((const char *[]){__VA_ARGS__}) /   \
                                                             sizeof(const char *))]
